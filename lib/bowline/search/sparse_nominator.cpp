#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <mutex>
#include <utility>

#include "bowline/search/nominator.hpp"
#include "bowline/search/plan.hpp"

namespace bowline {
namespace {

/// The sum of a document that no walk has reached. Adding anything but -0 to it leaves something
/// else, so a document that shares only a weightless term can be told from one that shares none.
constexpr float untouched = -0.0F;

bool is_touched(float sum) {
  return std::bit_cast<std::uint32_t>(sum) != std::bit_cast<std::uint32_t>(untouched);
}

/// Carries out plans, one at a time. Between them, every sum is `untouched`.
class Traversal {
 public:
  Traversal(MatrixView documents, const Terrain& terrain, std::span<const float> offsets)
      : documents_(documents),
        terrain_(terrain),
        offsets_(offsets),
        sums_(terrain.common.column_size(), untouched) {}

  void nominate(Request& request) {
    request.needs_scan = !plan_.make(terrain_, request.query, request.goal);
    if (request.needs_scan) return;
    shortlist_.start(plan_.goal, plan_.doubt);

    add_up_walks();
    const bool is_enough = examine_walks();
    if (!is_enough) examine_everything();

    for (const Candidate candidate : shortlist_.settle()) {
      request.nominees.push_back(candidate.document);
    }
    if (is_enough && terrain_.measure == Measure::distance) add_strangers(request);
  }

 private:
  static constexpr std::size_t chunk = 256;
  static constexpr std::size_t stretch = 32 * column_block;  // Its sums fit the fastest cache.

  void add_up_walks() {
    float* const sums = sums_.data();
    for (const Walk walk : plan_.walks) {
      for (std::size_t i = 0; i < walk.documents.size(); ++i) {
        sums[walk.documents[i]] += walk.factor * walk.weights[i] + walk.shift;
      }
    }
  }

  /// The least sum from the walks with which a document could still be a hit.
  float least_sum() const {
    const double least = shortlist_.bar() + plan_.doubt.missing - plan_.unwalked;
    return static_cast<float>(least - plan_.doubt.error);
  }

  /// Examines the documents that the walks reached. Returns false if others could be hits too, and
  /// gives up as soon as examining everything looks quicker.
  bool examine_walks() {
    const bool can_sweep = !plan_.lookups.empty();
    const std::size_t patience = 8 * plan_.goal.top + chunk;
    std::size_t examined = 0;
    for (const Walk& walk : plan_.walks) {
      for (std::span ids = walk.documents; !ids.empty();) {
        if (can_sweep && examined > patience) {
          if (least_sum() <= 0 || examined > documents_.rows() / 16) return false;
        }
        // A short chunk first raises the bar before many documents have cleared it.
        const std::size_t size = std::min(ids.size(), examined == 0 ? chunk / 8 : chunk);
        examined += examine(ids.first(size));
        ids = ids.subspan(size);
      }
    }
    shortlist_.settle();
    return !can_sweep || least_sum() > 0;
  }

  /// Takes the sums of these documents, completes those that are promising and offers them.
  /// Returns how many those were.
  std::size_t examine(std::span<const DocumentId> ids) {
    float* const sums = sums_.data();
    const float least = least_sum();
    std::size_t count = 0;
    for (const DocumentId id : ids) {
      const float sum = std::exchange(sums[id], untouched);
      found_[count] = {id, sum};
      count += static_cast<std::size_t>(sum >= least) & static_cast<std::size_t>(is_touched(sum));
    }

    const std::span found = std::span(found_).first(count);
    for (const ColumnShare share : plan_.lookups) {
      for (auto& [id, estimate] : found) {
        estimate += std::min(static_cast<float>(share.steps[id]) * share.step, share.most);
      }
    }
    if (!offsets_.empty()) {
      for (auto& [id, estimate] : found) estimate += offsets_[id];
    }
    shortlist_.offer(found);
    return count;
  }

  /// A document that was examined before has lost its sum. No sum is negative here, so one that
  /// fell short then falls short again; those on the shortlist are kept from joining it twice.
  void examine_everything() {
    constexpr float barred = -std::numeric_limits<float>::infinity();
    for (const Candidate candidate : shortlist_.settle()) sums_[candidate.document] = barred;
    std::fill(sums_.begin() + static_cast<std::ptrdiff_t>(documents_.rows()), sums_.end(), barred);

    for (std::size_t first = 0; first < sums_.size(); first += stretch) {
      const std::size_t last = std::min(first + stretch, sums_.size());
      const std::size_t count =
          sweep(plan_.lookups, offsets_, sums_, first, last, shortlist_.bar(), found_.data());
      shortlist_.offer(std::span(found_).first(count));
    }
  }

  /// The nearest document may share no term with the query. Its key is then just its offset, which
  /// is known precisely: floats could not tell apart the lengths of normalized vectors.
  void add_strangers(Request& request) const {
    double floor = shortlist_.floor();
    std::size_t count = 0;
    for (const DocumentId id : terrain_.index.by_offset) {
      const double offset = terrain_.index.offsets[id];
      const double error = distance_error(request.query) + 1e-13 * std::abs(offset);
      if (offset + error < floor) break;
      if (share_a_term(request.query, documents_.row(id))) continue;
      request.nominees.push_back(id);
      if (++count == request.goal.top) floor = std::max(floor, offset - error);
    }
  }

  MatrixView documents_;
  const Terrain& terrain_;
  std::span<const float> offsets_;
  Buffer<float> sums_;
  Plan plan_;
  Shortlist shortlist_;
  std::array<Candidate, stretch> found_;
};

class SparseNominator final : public Nominator {
 public:
  SparseNominator(MatrixView documents, const IndexView& index, Measure measure)
      : documents_(documents), terrain_{index, measure, CommonTerms(index.postings)} {
    if (index.offsets.empty()) return;
    offsets_.resize(terrain_.common.column_size(), 0);
    std::copy(index.offsets.begin(), index.offsets.end(), offsets_.begin());

    // An empty document is in no posting list, and its offset would only loosen the bounds.
    const auto counts = [&](DocumentId id) {
      return documents.row(id).size() > 0 || measure == Measure::similarity;
    };
    const auto highest = std::find_if(index.by_offset.begin(), index.by_offset.end(), counts);
    if (highest == index.by_offset.end()) return;
    terrain_.highest_offset = index.offsets[*highest];
    terrain_.lowest_offset = index.offsets[index.by_offset.back()];
  }

  void nominate(std::span<Request> requests) const override {
    std::unique_ptr<Traversal> traversal = borrow();
    for (Request& request : requests) traversal->nominate(request);
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(traversal));
  }

 private:
  /// A traversal has a sum for every document, which would take longer to clear than a search.
  std::unique_ptr<Traversal> borrow() const {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Traversal>(documents_, terrain_, offsets_);
    std::unique_ptr<Traversal> traversal = std::move(idle_.back());
    idle_.pop_back();
    return traversal;
  }

  MatrixView documents_;
  Terrain terrain_;
  Buffer<float> offsets_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Traversal>> idle_;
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
