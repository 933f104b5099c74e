#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "bowline/core/matrix.hpp"

namespace bowline {

/// Stands for the cluster of a zero vector, which points nowhere.
inline constexpr std::uint32_t no_cluster = std::numeric_limits<std::uint32_t>::max();

/// The most clusters times columns. Each pair takes four bytes.
inline constexpr std::size_t max_centre_cells = std::size_t{1} << 30;

/// How to look for clusters.
struct Grouping {
  std::size_t clusters = 8;
  /// How often to start afresh; the closest-knit result is kept. If it is not set: ten times for a
  /// small job, where luck matters most and time least, down to once for a large one.
  std::optional<std::size_t> starts = {};
  std::uint32_t seed = 1;
};

/// Documents that point in much the same direction.
struct Cluster {
  std::vector<std::size_t> rows;  ///< Ascending, and never empty.
  std::size_t typical = 0;        ///< The row nearest to the centre.
  double cohesion = 0;            ///< The mean cosine between a row and the centre.
};

/// The outcome of k-means.
struct Clustering {
  std::vector<Cluster> clusters;      ///< The largest first.
  std::vector<std::uint32_t> of_row;  ///< A place in `clusters`, or no_cluster.
  std::vector<double> similarity;     ///< Each row's cosine with its centre.
  double cohesion = 0;                ///< The mean of that, which k-means makes as high as it can.
};

/// Spherical k-means from k-means++ starts, for sparse or dense vectors, on all threads. Their
/// number does not change the result. There are fewer clusters than asked for only if the rows
/// point in fewer directions. Throws Error if there are fewer rows than clusters, zero vectors
/// aside, or if the centres would pass max_centre_cells.
Clustering kmeans(Matrix vectors, const Grouping& grouping);

}  // namespace bowline
