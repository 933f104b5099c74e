#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/core/random.hpp"

namespace bowline {

/// Greedy k-means++: picks rows that lie far apart as the first centres. There are fewer than
/// `clusters` only if every row already lies on one. Returns each row's nearest centre, from 0, or
/// no_cluster if it has nothing in common with any.
/// @param rows Each of length 1.
std::vector<std::uint32_t> seed_clusters(const Matrix& rows, std::size_t clusters, Random& random);

}  // namespace bowline
