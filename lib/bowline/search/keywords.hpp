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

/// A vector for each label, for keywords() to choose from.
struct LabelProfiles {
  Strings labels;  ///< In sorted order.
  /// A term's mean weight in the label's documents, less its mean weight in all the others. So a
  /// word that every label uses alike weighs about 0, however common it is.
  Matrix vectors;
};

/// @param labels One a row.
LabelProfiles profile_labels(MatrixView documents, const Strings& labels);

}  // namespace bowline
