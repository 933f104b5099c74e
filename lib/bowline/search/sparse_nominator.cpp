#include <bit>
#include <cmath>
#include <mutex>

#include "bowline/search/nominator.hpp"
#include "bowline/search/traversal.hpp"

namespace bowline {
namespace {

class SparseNominator final : public Nominator {
 public:
  SparseNominator(MatrixView documents, const IndexView& index, Measure measure)
      : terrain_(documents, index, measure) {}

  void nominate(std::span<Request> requests) const override {
    std::unique_ptr<Worker> worker = borrow();
    for (const Request& request : requests) prefetch_lists(request.query);
    for (Request& request : requests) {
      request.needs_scan = !worker->plan.make(terrain_, request.query, request.goal);
      if (request.needs_scan) continue;
      for (const Candidate candidate : worker->traversal.run(worker->plan)) {
        request.nominees.push_back(candidate.document);
        __builtin_prefetch(&terrain_.documents.offsets[candidate.document]);
      }
      if (terrain_.measure == Measure::distance && !worker->traversal.has_seen_all()) {
        add_strangers(request, worker->traversal.floor());
      }
    }
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(worker));
  }

 private:
  /// What one thread needs. It is kept for the next batch.
  struct Worker {
    explicit Worker(const Terrain& terrain) : traversal(terrain) {}

    Plan plan;
    Traversal traversal;
  };

  std::unique_ptr<Worker> borrow() const {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Worker>(terrain_);
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
  }

  /// Asks memory for what a plan reads first. Unless this is inlined, g++ drops it as useless.
  [[gnu::always_inline]] void prefetch_lists(Vector query) const {
    for (const TermId term : query.terms) {
      const Vector list = terrain_.index.postings.row(term);
      if (list.size() == 0) continue;
      __builtin_prefetch(&list.terms.front());
      __builtin_prefetch(&list.weights.front());
      __builtin_prefetch(&list.weights.back());
    }
  }

  /// The nearest document may share no term with the query. Its key is then just its offset, which
  /// is known precisely: floats could not tell apart the lengths of normalized vectors.
  void add_strangers(Request& request, double floor) const {
    const double query_error = distance_error(request.query);
    std::size_t count = 0;
    for (const DocumentId id : terrain_.index.by_offset) {
      const double offset = terrain_.index.offsets[id];
      const double error = query_error + 1e-13 * std::abs(offset);
      if (offset + error < floor) break;
      if (share_a_term(request.query, terrain_.documents.row(id))) continue;
      request.nominees.push_back(id);
      if (++count == request.goal.top) floor = std::max(floor, offset - error);
    }
  }

  Terrain terrain_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Worker>> idle_;
};

class SharingNominator final : public Nominator {
 public:
  explicit SharingNominator(MatrixView postings) : postings_(postings) {}

  void nominate(std::span<Request> requests) const override {
    std::vector<std::uint64_t> bits(postings_.columns / 64 + 1);
    for (Request& request : requests) {
      for (const TermId term : request.query.terms) {
        for (const DocumentId id : postings_.row(term).terms) bits[id / 64] |= 1ULL << id % 64;
      }
      for (std::size_t word = 0; word < bits.size(); ++word) {
        for (; bits[word] != 0; bits[word] &= bits[word] - 1) {
          request.nominees.push_back(word * 64 + std::countr_zero(bits[word]));
        }
      }
    }
  }

 private:
  MatrixView postings_;
};

}  // namespace

std::unique_ptr<Nominator> sparse_nominator(MatrixView documents, const IndexView& index,
                                            Measure measure) {
  return std::make_unique<SparseNominator>(documents, index, measure);
}

std::unique_ptr<Nominator> sharing_nominator(const IndexView& index) {
  return std::make_unique<SharingNominator>(index.postings);
}

}  // namespace bowline
