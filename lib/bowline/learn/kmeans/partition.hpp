#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/learn/kmeans/row_sums.hpp"

namespace bowline {

/// Rows in clusters, and the moves that improve them.
///
/// With rows of length 1, a cluster's centre points along the sum of its rows, and their cosines
/// with the centre add up to the length of that sum. So k-means makes the sums as long as it can.
///
/// It moves one row at a time, whenever that gains length (Hartigan's method). The textbook way,
/// which sends every row to its nearest centre, soon sticks on short texts: a row's own rare words
/// are part of its centre, and hold it there.
class Partition {
 public:
  /// @param rows Each of length 1. They must outlive the partition.
  /// @param start Each row's cluster, or no_cluster.
  Partition(const Matrix& rows, const std::vector<std::uint32_t>& start);

  /// Offers each row a move, and returns how many took one. After that, every row has a cluster.
  std::size_t improve();

  std::size_t size() const { return sizes_.size(); }
  const std::vector<std::uint32_t>& clusters() const { return cluster_; }
  /// Each row's cosine with the centre of its cluster.
  std::vector<double> similarities() const;

 private:
  std::uint32_t best_cluster(std::size_t row, std::vector<float>& dots) const;
  bool move(std::size_t row, std::uint32_t to);

  const Matrix* rows_;
  std::vector<std::size_t> sizes_;
  RowSums sums_;
  std::vector<std::uint32_t> cluster_;
};

}  // namespace bowline
