#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/scorer.hpp"
#include "bowline/core/vectorizer.hpp"
#include "bowline/embed/encoder.hpp"

namespace bowline {

/// What one term adds to a score, and why.
struct TermExplanation {
  std::string term;
  double count = 0;                      ///< tf, in the document.
  std::uint64_t document_frequency = 0;  ///< df.
  double idf = 0;                        ///< The number that the weighting fitted to the term.
  std::vector<Step> steps;               ///< From tf to the weight, as the weighting named them.
  double weight = 0;                     ///< In the document.
  double query_weight = 0;
  double share = 0;  ///< Of the score. For a dot product, the product of the two weights.
};

/// How a document came by its score.
struct HitExplanation {
  double score = 0;
  std::uint64_t length = 0;            ///< dl: the document's tokens.
  std::vector<TermExplanation> terms;  ///< Largest share first. The shares add up to the score.
};

/// Scores a document against a query again, and keeps each number on the way. They all come from
/// the code that weighs and scores, so this is the score that a search gives.
HitExplanation explain_hit(const Vectorizer& vectorizer, const Scorer& scorer,
                           std::string_view query, std::string_view document);

/// The same for any encoder. With word vectors, a term's share is what its vector adds to the
/// score, its weight is its part in the mean, and `query_weight` is how well its vector matches the
/// query, which makes the share their product. A scorer that is no multiple of the dot product
/// cannot be split by word, so its shares are those of the dimensions.
HitExplanation explain_hit(const Encoder& encoder, const Scorer& scorer, std::string_view query,
                           std::string_view document);

}  // namespace bowline
