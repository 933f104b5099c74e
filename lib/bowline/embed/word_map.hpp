#pragma once

#include <array>
#include <span>
#include <vector>

#include "bowline/embed/word_vectors.hpp"

namespace bowline {

/// Places for some words on a flat page.
struct WordMap {
  std::vector<std::array<double, 2>> places;  ///< One a word, around (0, 0).
  double share_shown = 0;                     ///< Of the words' variance, from 0 to 1.
};

/// Projects the words' vectors, each at length 1, on the two directions in which they differ most:
/// their first two principal components.
WordMap map_words(const WordVectors& vectors, std::span<const TermId> words);

}  // namespace bowline
