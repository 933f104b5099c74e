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

}  // namespace

HitExplanation explain_hit(const Vectorizer& vectorizer, const Scorer& scorer,
                           std::string_view query, std::string_view document) {
  const VectorExplanation query_weights = vectorizer.explain(query, Side::query);
  const VectorExplanation document_weights = vectorizer.explain(document, Side::document);

  std::vector<Share> shares;
  HitExplanation hit{.length = document_weights.length};
  hit.score = scorer.score(as_one_row(query_weights).row(0), as_one_row(document_weights).row(0),
                           Sum(&shares));

  std::stable_sort(shares.begin(), shares.end(),
                   [](Share a, Share b) { return std::abs(a.value) > std::abs(b.value); });
  for (const auto [term, share] : shares) {
    WeightExplanation in_document = find_term(document_weights, term);
    hit.terms.push_back({.term = std::string(vectorizer.vocabulary()[term]),
                         .count = in_document.count,
                         .document_frequency = vectorizer.statistics().document_frequency[term],
                         .idf = vectorizer.idf()[term],
                         .steps = std::move(in_document.steps),
                         .weight = in_document.weight,
                         .query_weight = find_term(query_weights, term).weight,
                         .share = share});
  }
  return hit;
}

}  // namespace bowline
