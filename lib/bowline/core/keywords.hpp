#pragma once

#include <cstddef>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/core/strings.hpp"

namespace bowline {

/// A term that characterizes a text.
struct Keyword {
  TermId term = 0;
  float weight = 0;
};

/// The `top` heaviest terms of a vector, heaviest first; ties go to the first in the vocabulary.
/// A term that weighs 0 or less is no keyword.
std::vector<Keyword> keywords(Vector vector, std::size_t top);

/// A vector for each group of rows, for keywords() to choose from: a term's mean weight in the
/// group, less its mean weight in all other rows. So a word that every group uses alike weighs
/// about 0, however common it is. Weights count by their size, whatever their sign.
Matrix profile_groups(MatrixView documents, const std::vector<std::vector<std::size_t>>& groups);

/// The same for the rows of each label.
struct LabelProfiles {
  Strings labels;  ///< In sorted order.
  Matrix vectors;
};

/// @param labels One a row.
LabelProfiles profile_labels(MatrixView documents, const Strings& labels);

}  // namespace bowline
