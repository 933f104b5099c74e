#include "bowline/search/explanation.hpp"

#include <algorithm>
#include <cmath>

namespace bowline {
namespace {

Matrix as_one_row(const VectorExplanation& text) {
  Matrix matrix;
  for (const WeightExplanation& term : text.terms) {
    matrix.terms.push_back(term.term);
    matrix.values.push_back(term.weight);
  }
  matrix.offsets.push_back(text.terms.size());
  return matrix;
}

/// A term that the text does not have counts and weighs 0.
WeightExplanation find_term(const VectorExplanation& text, TermId id) {
  const auto found = std::partition_point(text.terms.begin(), text.terms.end(),
                                          [&](const auto& term) { return term.term < id; });
  return found != text.terms.end() && found->term == id ? *found : WeightExplanation{};
}

/// What the fitted corpus and the two texts say about a term, which the corpus need not have.
TermExplanation describe(const Vectorizer& vectorizer, std::string_view term, Share share,
                         const VectorExplanation& query, const VectorExplanation& document) {
  WeightExplanation in_document = find_term(document, share.term);
  TermExplanation result{.term = std::string(term),
                         .count = in_document.count,
                         .steps = std::move(in_document.steps),
                         .weight = in_document.weight,
                         .query_weight = find_term(query, share.term).weight,
                         .share = share.value};
  if (const TermId id = vectorizer.vocabulary().find(term); id != no_term) {
    result.document_frequency = vectorizer.statistics().document_frequency[id];
    result.idf = vectorizer.idf()[id];
  }
  return result;
}

void sort_by_size(std::vector<Share>& shares) {
  std::stable_sort(shares.begin(), shares.end(),
                   [](Share a, Share b) { return std::abs(a.value) > std::abs(b.value); });
}

}  // namespace

HitExplanation explain_hit(const Vectorizer& vectorizer, const Scorer& scorer,
                           std::string_view query, std::string_view document) {
  const VectorExplanation query_weights = vectorizer.explain(query, Side::query);
  const VectorExplanation document_weights = vectorizer.explain(document, Side::document);

  std::vector<Share> shares;
  HitExplanation hit{.length = document_weights.length};
  hit.score = scorer.score(as_one_row(query_weights).row(0), as_one_row(document_weights).row(0),
                           Sum(&shares));
  sort_by_size(shares);
  for (const Share share : shares) {
    hit.terms.push_back(describe(vectorizer, vectorizer.vocabulary()[share.term], share,
                                 query_weights, document_weights));
  }
  return hit;
}

HitExplanation explain_hit(const Encoder& encoder, const Scorer& scorer, std::string_view query,
                           std::string_view document) {
  if (!encoder.is_dense()) return explain_hit(encoder.vectorizer(), scorer, query, document);
  const Matrix query_matrix = encoder.transform(Strings{query}, Side::query);
  const Matrix document_matrix = encoder.transform(Strings{document}, Side::document);
  const Vector query_vector = query_matrix.row(0);
  const Vector document_vector = document_matrix.row(0);
  const VectorExplanation words = encoder.explain(document, Side::document);

  std::vector<Share> shares;
  HitExplanation hit{.length = words.length};
  hit.score = scorer.score(query_vector, document_vector, Sum(&shares));

  const std::optional<DotRanking> ranking = scorer.dot_ranking(document_vector);
  if (scorer.traits().measure == Measure::distance || !ranking || ranking->offset != 0) {
    sort_by_size(shares);
    for (const auto [dimension, share] : shares) {
      hit.terms.push_back({.term = "dimension " + std::to_string(dimension),
                           .weight = document_vector[dimension],
                           .query_weight = query_vector[dimension],
                           .share = share});
    }
    return hit;
  }

  shares = encoder.shares_along(query_vector, words);
  sort_by_size(shares);
  double dot = 0;
  for (const Share share : shares) dot += share.value;
  for (Share share : shares) {
    share.value *= dot == 0 ? 0 : hit.score / dot;
    TermExplanation& term = hit.terms.emplace_back(
        describe(encoder.vectorizer(), encoder.term(share.term), share, {}, words));
    term.query_weight = term.weight == 0 ? 0 : term.share / term.weight;
  }
  return hit;
}

}  // namespace bowline
