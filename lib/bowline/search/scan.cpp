#include "bowline/search/scan.hpp"

#include <algorithm>

#include "bowline/core/error.hpp"
#include "bowline/core/keep_top.hpp"

namespace bowline {

bool share_a_term(Vector a, Vector b) {
  bool shared = false;
  for_shared_terms(a, b, [&](TermId, double, double) { shared = true; });
  return shared;
}

Hits scan(MatrixView documents, Vector query, const Scorer& scorer, const Cutoff& cutoff,
          DocumentId skipped) {
  check_weights(documents.values, scorer);
  check_weights(query.weights, scorer);
  const Measure measure = scorer.traits().measure;
  Hits hits;
  for (DocumentId id = 0; id < documents.rows(); ++id) {
    const Vector document = documents.row(id);
    if (id != skipped && (measure == Measure::distance || share_a_term(query, document))) {
      hits.push_back({id, scorer.score(query, document, Sum())});
    }
  }
  keep_best(hits, measure, cutoff);
  return hits;
}

void keep_best(Hits& hits, Measure measure, const Cutoff& cutoff) {
  const double sign = measure == Measure::similarity ? 1 : -1;
  const auto better = [sign](const Hit& a, const Hit& b) {
    return a.score != b.score ? sign * a.score > sign * b.score : a.document < b.document;
  };
  if (cutoff.worst_score) {
    std::erase_if(hits, [&](Hit hit) { return sign * hit.score < sign * *cutoff.worst_score; });
  }
  keep_top(hits, cutoff.top, better);
}

void check_weights(std::span<const float> weights, const Scorer& scorer) {
  if (scorer.traits().accepts_negative_weights) return;
  if (std::any_of(weights.begin(), weights.end(), [](float weight) { return weight < 0; })) {
    throw UsageError(
        "this scorer cannot compare vectors with negative weights, and these have some; "
        "choose another --scorer, such as cosine, or another --weighting");
  }
}

}  // namespace bowline
