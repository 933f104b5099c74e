#pragma once

#include <cstddef>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/core/vocabulary.hpp"
#include "bowline/learn/kmeans.hpp"

namespace bowline {

/// For each cluster, the `count` terms that most set it apart: those whose mean weight in its rows
/// is furthest above their mean weight in the other rows, with each row scaled to length 1.
/// @param weights The sparse vectors of the rows that were clustered.
std::vector<Strings> distinctive_terms(const Clustering& clustering, Matrix weights,
                                       const Vocabulary& vocabulary, std::size_t count);

}  // namespace bowline
