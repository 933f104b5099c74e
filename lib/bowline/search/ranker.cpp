#include "bowline/search/ranker.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <mutex>

#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/search/nominator.hpp"

namespace bowline {
namespace {

/// So many scans take about as long as building an index.
constexpr std::size_t queries_without_index = 4;

/// Turns a threshold on scores into one on keys. The scorer promises only that the two rise
/// together, so this tries made-up documents, each a mix of the query and a term that it lacks.
/// The key of any that scores too poorly is below the key of every hit.
double key_floor(Vector query, const Scorer& scorer, double worst_score) {
  const double sign = scorer.traits().measure == Measure::similarity ? 1 : -1;
  std::vector<TermId> terms(query.terms.begin(), query.terms.end());
  terms.push_back(terms.empty() ? 0 : terms.back() + 1);
  std::vector<float> weights(terms.size());
  const Vector mix{terms, weights};
  const double length = norm(query);

  double floor = -std::numeric_limits<double>::infinity();
  double share = 0.5;
  for (int halvings = 2; halvings < 9 && length < max_reach; ++halvings) {
    double dot = 0;
    for (std::size_t i = 0; i < query.size(); ++i) {
      weights[i] = static_cast<float>(share * query.weights[i]);
      dot += double{weights[i]} * query.weights[i];
    }
    weights.back() = static_cast<float>((1 - share) * length);
    const bool is_too_poor = sign * scorer.score(query, mix, Sum()) < sign * worst_score;
    if (is_too_poor) {
      const DotRanking ranking = scorer.dot_ranking(mix).value();
      floor = std::max(floor, ranking.scale * dot + ranking.offset);
    }
    share += std::ldexp(is_too_poor ? 1 : -1, -halvings);
  }
  return floor;
}

}  // namespace

class Ranker::State {
 public:
  /// A batch of queries, and the memory that answering them needs.
  struct Job {
    std::size_t first = 0;
    std::vector<Request> requests;
    std::vector<Hits> hits;
  };

  State(MatrixView documents, Configured<Scorer> scorer, std::optional<IndexView> index)
      : documents_(documents),
        scorer_(std::move(scorer)),
        measure_(scorer_->traits().measure),
        has_promise_(documents.rows() > 0 && scorer_->dot_ranking(documents.row(0))),
        is_saved_(index.has_value()),
        index_(index.value_or(IndexView())) {
    if (documents.rows() >= no_document) throw Error("a search takes under 4 billion documents");
    check_weights(documents.values, *scorer_);
  }

  MatrixView documents() const { return documents_; }
  const Configured<Scorer>& scorer() const { return scorer_; }

  const IndexView& index() const {
    std::call_once(is_built_, [&] {
      if (!is_saved_) index_ = own_index_.emplace(documents_, *scorer_).view();
      if (documents_.is_dense()) {
        if (has_promise_) nominator_ = dense_nominator(documents_, index_);
      } else if (has_promise_) {
        nominator_ = sparse_nominator(documents_, index_, measure_);
      } else if (measure_ == Measure::similarity) {
        nominator_ = sharing_nominator(index_);
      }
    });
    return index_;
  }

  /// The nominator for so many more queries, or null if they are best answered by scanning.
  const Nominator* nominator_for(std::size_t queries) const {
    if (!has_promise_ && measure_ == Measure::distance) return nullptr;
    const std::size_t so_far = queries_ += queries;
    if (!is_saved_ && so_far <= queries_without_index) return nullptr;
    index();
    return nominator_.get();
  }

  void rank(MatrixView queries, const Cutoff& cutoff, const Sink& sink) const {
    if (queries.rows() > 0 && queries.columns != documents_.columns) {
      throw UsageError("the queries and the documents must come from the same vectorizer");
    }
    const Nominator* nominator = nominator_for(queries.rows());
    std::vector<Job> jobs(pipeline_slots());
    std::size_t next = 0;
    run_pipeline({
        .read =
            [&](std::size_t slot) {
              Job& job = jobs[slot];
              job.first = next;
              job.requests.resize(std::min(Nominator::batch, queries.rows() - next));
              for (Request& request : job.requests) request.query = queries.row(next++);
              return !job.requests.empty();
            },
        .work = [&](std::size_t slot, std::size_t) { work(jobs[slot], nominator, cutoff); },
        .write = [&](std::size_t slot) { sink(jobs[slot].first, jobs[slot].hits); },
    });
  }

  void work(Job& job, const Nominator* nominator, const Cutoff& cutoff) const {
    const std::size_t top = std::min(cutoff.top, documents_.rows());
    for (Request& request : job.requests) {
      check_weights(request.query.weights, *scorer_);
      request.goal = {std::max<std::size_t>(top, 1), -std::numeric_limits<double>::infinity()};
      if (cutoff.worst_score && has_promise_) {
        request.goal.floor = key_floor(request.query, *scorer_, *cutoff.worst_score);
      }
      request.nominees.clear();
      request.needs_scan = nominator == nullptr;
    }
    if (nominator != nullptr) nominator->nominate(job.requests);

    job.hits.resize(job.requests.size());
    for (std::size_t i = 0; i < job.requests.size(); ++i) {
      const Request& request = job.requests[i];
      if (request.needs_scan) {
        job.hits[i] = scan(documents_, request.query, *scorer_, cutoff);
      } else {
        score_nominees(request, job.hits[i]);
        keep_best(job.hits[i], measure_, cutoff);
      }
    }
  }

 private:
  void score_nominees(const Request& request, Hits& hits) const {
    // The rows are scattered over memory, so each is asked for well before it is scored.
    constexpr std::size_t ahead = 12;
    const std::span<const DocumentId> ids = request.nominees;
    hits.clear();
    for (std::size_t i = 0; i < ids.size() + ahead; ++i) {
      if (i + ahead < ids.size()) __builtin_prefetch(&documents_.offsets[ids[i + ahead]]);
      if (i < ids.size()) {
        const Vector row = documents_.row(ids[i]);
        for (std::size_t at = 0; at < std::min<std::size_t>(row.size() + 15, 128); at += 16) {
          __builtin_prefetch(row.terms.data() + std::min(at, row.size()));
          __builtin_prefetch(row.weights.data() + std::min(at, row.size()));
        }
      }
      if (i < ahead) continue;
      const DocumentId id = ids[i - ahead];
      hits.push_back({id, scorer_->score(request.query, documents_.row(id), Sum())});
    }
  }

  MatrixView documents_;
  Configured<Scorer> scorer_;
  Measure measure_;
  bool has_promise_;
  bool is_saved_;

  // The index is built once the queries are enough to repay it.
  mutable std::atomic<std::size_t> queries_ = 0;
  mutable std::once_flag is_built_;
  mutable std::optional<Index> own_index_;
  mutable IndexView index_;
  mutable std::unique_ptr<Nominator> nominator_;
};

Ranker::Ranker(MatrixView documents, Configured<Scorer> scorer)
    : state_(std::make_shared<State>(documents, std::move(scorer), std::nullopt)) {}

Ranker::Ranker(MatrixView documents, Configured<Scorer> scorer, const IndexView& index)
    : state_(std::make_shared<State>(documents, std::move(scorer), index)) {}

Hits Ranker::rank(Vector query, const Cutoff& cutoff) const {
  if (query.size() > 0 && query.terms.back() >= documents().columns) {
    throw UsageError("the query and the documents must come from the same vectorizer");
  }
  State::Job job{.requests = {{.query = query}}};
  state_->work(job, state_->nominator_for(1), cutoff);
  return std::move(job.hits.front());
}

std::vector<Hits> Ranker::rank(MatrixView queries, const Cutoff& cutoff) const {
  std::vector<Hits> all;
  all.reserve(queries.rows());
  rank(queries, cutoff, [&](std::size_t, std::span<const Hits> batch) {
    all.insert(all.end(), batch.begin(), batch.end());
  });
  return all;
}

void Ranker::rank(MatrixView queries, const Cutoff& cutoff, const Sink& sink) const {
  state_->rank(queries, cutoff, sink);
}

MatrixView Ranker::documents() const { return state_->documents(); }
const Configured<Scorer>& Ranker::scorer() const { return state_->scorer(); }
const IndexView& Ranker::index() const { return state_->index(); }

}  // namespace bowline
