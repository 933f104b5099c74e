#include "bowline/search/similar.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <unordered_map>

namespace bowline {
namespace {

/// The rows that have fewer than `most` exact copies before them.
std::vector<std::size_t> first_copies(const Matrix& matrix, std::size_t most) {
  const auto hash = [&](std::size_t row) {
    const Vector vector = matrix.row(row);
    std::size_t seed = boost::hash_range(vector.terms.begin(), vector.terms.end());
    boost::hash_range(seed, vector.weights.begin(), vector.weights.end());
    return seed;
  };
  const auto are_equal = [&](std::size_t a, std::size_t b) {
    return std::ranges::equal(matrix.row(a).terms, matrix.row(b).terms) &&
           std::ranges::equal(matrix.row(a).weights, matrix.row(b).weights);
  };
  std::unordered_map<std::size_t, std::size_t, decltype(hash), decltype(are_equal)> copies(
      matrix.rows(), hash, are_equal);
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    if (copies[row]++ < most) rows.push_back(row);
  }
  return rows;
}

/// As Ranker::rank, with `adjust(query, hits)` on the way to the sink. Ties keep the order of the
/// input, so only the first few copies of a document can be hits. Leaving the rest out keeps a
/// survey in which thousands wrote "no comment" from taking quadratic time.
template <class Adjust>
void rank_first_copies(const Matrix& documents, const Matrix& queries,
                       const Configured<Scorer>& scorer, const Cutoff& cutoff,
                       const Ranker::Sink& sink, Adjust adjust) {
  const std::vector<std::size_t> rows = first_copies(documents, cutoff.top);
  const Matrix fewer = rows.size() < documents.rows() ? select_rows(documents, rows) : Matrix();
  const Ranker ranker((fewer.rows() > 0 ? fewer : documents).view(), scorer);
  std::vector<Hits> batch;
  ranker.rank(queries.view(), cutoff, [&](std::size_t first, std::span<const Hits> found) {
    batch.assign(found.begin(), found.end());
    for (std::size_t i = 0; i < batch.size(); ++i) {
      for (Hit& hit : batch[i]) hit.document = static_cast<DocumentId>(rows[hit.document]);
      adjust(first + i, batch[i]);
    }
    sink(first, batch);
  });
}

}  // namespace

void find_neighbors(const Matrix& documents, const Matrix& as_queries,
                    const Configured<Scorer>& scorer, const Cutoff& cutoff,
                    const Ranker::Sink& sink) {
  const Cutoff with_itself{std::min(cutoff.top, documents.rows()) + 1, cutoff.worst_score};
  rank_first_copies(documents, as_queries, scorer, with_itself, sink,
                    [&](std::size_t query, Hits& hits) {
                      std::erase_if(hits, [&](Hit hit) { return hit.document == query; });
                      hits.resize(std::min(hits.size(), cutoff.top));
                    });
}

void find_similar(const Documents& corpus, Encoder& encoder, const Configured<Scorer>& scorer,
                  const Cutoff& cutoff, const Ranker::Sink& sink) {
  Counts counts = encoder.count(corpus);
  const Matrix documents = encoder.fit_transform(counts, corpus.labels);
  const Matrix queries = encoder.transform(std::move(counts), Side::query);
  find_neighbors(documents, queries, scorer, cutoff, sink);
}

void find_similar(const Documents& corpus, const Documents& others, Encoder& encoder,
                  const Configured<Scorer>& scorer, const Cutoff& cutoff,
                  const Ranker::Sink& sink) {
  Documents both = corpus;
  both.append(others);
  if (both.labels.size() != both.size()) both.labels.clear();
  encoder.fit(both);
  const Matrix queries = encoder.transform(corpus, Side::query);
  const Matrix documents = encoder.transform(others);
  rank_first_copies(documents, queries, scorer, cutoff, sink, [](std::size_t, Hits&) {});
}

}  // namespace bowline
