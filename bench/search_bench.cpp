// The ranker beside plain accumulation, which adds up every posting of every query term.
// The ranker also scores each hit exactly; the plain way is spared that.

#include <algorithm>
#include <memory>
#include <utility>

#include "bowline/core/random.hpp"
#include "bowline/search/ranker.hpp"
#include "support.hpp"

namespace bowline::bench {
namespace {

class PlainAccumulator {
 public:
  PlainAccumulator(MatrixView documents, const Scorer& scorer)
      : lists_(documents.columns),
        offsets_(documents.rows()),
        sums_(documents.rows()),
        everyone_competes_(scorer.traits().measure == Measure::distance) {
    for (DocumentId id = 0; id < documents.rows(); ++id) {
      const Vector row = documents.row(id);
      const DotRanking ranking = scorer.dot_ranking(row).value();
      offsets_[id] = static_cast<float>(ranking.offset);
      for (std::size_t i = 0; i < row.size(); ++i) {
        lists_[row.terms[i]].push_back({id, static_cast<float>(ranking.scale * row.weights[i])});
      }
    }
  }

  Hits rank(Vector query, const Cutoff& cutoff) {
    std::size_t postings = 0;
    for (std::size_t i = 0; i < query.size(); ++i) {
      const float factor = query.weights[i];
      for (const auto [id, weight] : lists_[query.terms[i]]) sums_[id] += factor * weight;
      postings += lists_[query.terms[i]].size();
    }

    Hits best;  // A heap with the worst on top.
    const auto better = [](Hit a, Hit b) { return a.score > b.score; };
    auto bar = static_cast<float>(cutoff.worst_score.value_or(everyone_competes_ ? -1e30 : 0));
    const auto consider = [&](DocumentId id) {
      const float key = std::exchange(sums_[id], 0) + offsets_[id];
      if (key <= bar) return;
      best.push_back({id, key});
      std::push_heap(best.begin(), best.end(), better);
      if (best.size() <= cutoff.top) return;
      std::pop_heap(best.begin(), best.end(), better);
      best.pop_back();
      bar = static_cast<float>(best.front().score);
    };
    if (everyone_competes_ || postings > sums_.size() / 2) {
      for (DocumentId id = 0; id < sums_.size(); ++id) consider(id);
    } else {
      for (const TermId term : query.terms) {
        for (const Posting posting : lists_[term]) consider(posting.document);
      }
    }
    std::sort_heap(best.begin(), best.end(), better);
    return best;
  }

 private:
  struct Posting {
    DocumentId document;
    float weight;
  };

  std::vector<std::vector<Posting>> lists_;
  std::vector<float> offsets_;
  std::vector<float> sums_;
  bool everyone_competes_;
};

/// Passages of about so many bytes from random places in the dictionary.
Strings passages(std::size_t count, std::size_t bytes) {
  const std::string_view text = corpus("gcide").bytes();
  Random random(1);
  Strings result;
  while (result.size() < count) {
    const std::size_t start = text.find(' ', random.below(text.size() - 10 * bytes));
    result.add(text.substr(start, text.find(' ', start + bytes / 2 + random.below(bytes)) - start));
  }
  return result;
}

/// So many texts from all over a corpus.
Strings sample(std::string_view name, std::size_t count) {
  const Strings& all = corpus(name);
  Strings result;
  for (std::size_t i = 0; i < count; ++i) result.add(all[i * all.size() / count]);
  return result;
}

struct Case {
  std::string name;
  std::string corpus;
  std::string weighting;
  std::string scorer;
  std::function<Strings()> queries;
  Cutoff cutoff = {};
};

/// A corpus as vectors. The latest is kept, as neighbouring benchmarks share it.
struct Vectors {
  std::string key;
  Vectorizer model;
  Matrix documents;

  static const Vectors& of(const Case& job) {
    static std::unique_ptr<Vectors> latest;
    if (!latest || latest->key != job.corpus + job.weighting) {
      latest = std::make_unique<Vectors>(
          Vectors{job.corpus + job.weighting, vectorizer("sklearn", job.weighting)});
      latest->documents = latest->model.fit_transform(
          job.corpus == "million" ? passages(1'000'000, 150) : corpus(job.corpus));
    }
    return *latest;
  }
};

void with_ranker(benchmark::State& state, const Case& job) {
  const Vectors& vectors = Vectors::of(job);
  const Matrix queries = vectors.model.transform(job.queries(), Side::query);
  const Ranker ranker(vectors.documents.view(), plugins().scorer(job.scorer));
  ranker.index();
  while (state.KeepRunning()) {
    ranker.rank(queries.view(), job.cutoff,
                [](std::size_t, std::span<const Hits> hits) { benchmark::DoNotOptimize(hits); });
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(queries.rows()));
}

void with_plain_accumulation(benchmark::State& state, const Case& job) {
  const Vectors& vectors = Vectors::of(job);
  const Matrix queries = vectors.model.transform(job.queries(), Side::query);
  PlainAccumulator accumulator(vectors.documents.view(), *plugins().scorer(job.scorer));
  while (state.KeepRunning()) {
    for (std::size_t row = 0; row < queries.rows(); ++row) {
      benchmark::DoNotOptimize(accumulator.rank(queries.row(row), job.cutoff));
    }
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(queries.rows()));
}

}  // namespace

void add_benchmarks() {
  const auto phrases = [](std::size_t count) { return [=] { return sample("queries", count); }; };
  const auto paragraphs = [] { return passages(300, 600); };
  const auto glosses = [] { return sample("glosses", 4000); };
  const std::vector<Case> cases = {
      {"bm25", "gcide", "bm25", "dot", phrases(5000)},
      {"bm25 paragraphs", "gcide", "bm25", "dot", paragraphs},
      {"bm25 top 1000", "gcide", "bm25", "dot", phrases(1000), {1000}},
      {"bm25 paragraphs top 1000", "gcide", "bm25", "dot", paragraphs, {1000}},
      {"tfidf", "gcide", "tfidf", "cosine", phrases(5000)},
      {"tfidf paragraphs", "gcide", "tfidf", "cosine", paragraphs},
      {"tfidf top 1000", "gcide", "tfidf", "cosine", phrases(1000), {1000}},
      {"tfidf euclidean", "gcide", "tfidf", "euclidean", phrases(2000)},
      {"count euclidean", "gcide", "count", "euclidean", phrases(1000)},
      {"binary", "gcide", "binary", "dot", phrases(1000)},
      {"nearest", "glosses", "tfidf", "cosine", glosses},
      {"near-duplicates", "glosses", "tfidf", "cosine", glosses, {10, 0.9}},
      {"bm25", "million", "bm25", "dot", phrases(500)},
  };
  for (const Case& job : cases) {
    const std::string name = "search/" + job.corpus + '/' + job.name;
    // Each pass is long enough to time, and setting up again for more would take longer still.
    add(name + "/ranker", [=](auto& state) { with_ranker(state, job); })->Iterations(3);
    add(name + "/plain", [=](auto& state) { with_plain_accumulation(state, job); })->Iterations(1);
  }
}

}  // namespace bowline::bench
