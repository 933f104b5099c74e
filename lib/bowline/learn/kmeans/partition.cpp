#include "bowline/learn/kmeans/partition.hpp"

#include <algorithm>

#include "bowline/core/parallel.hpp"
#include "bowline/learn/kmeans.hpp"

namespace bowline {
namespace {

constexpr std::size_t grain = 512;     // Rows that are worth a thread's while.
constexpr std::size_t stretch = 8192;  // Rows that look for a move at the same time.

std::size_t count_clusters(const std::vector<std::uint32_t>& of_row) {
  std::size_t count = 0;
  for (const std::size_t cluster : of_row) {
    if (cluster != no_cluster) count = std::max(count, cluster + 1);
  }
  return count;
}

}  // namespace

Partition::Partition(const Matrix& rows, const std::vector<std::uint32_t>& start)
    : rows_(&rows),
      sizes_(count_clusters(start)),
      sums_(rows.columns, size()),
      cluster_(rows.rows(), no_cluster) {
  for (std::size_t row = 0; row < rows.rows(); ++row) move(row, start[row]);
}

// All threads look for rows that would gain; one thread then moves those that still would, in
// order.
std::size_t Partition::improve() {
  std::size_t moved = 0;
  std::vector<std::uint32_t> wishes(stretch);
  std::vector<float> dots(sums_.width());
  for (std::size_t start = 0; start < cluster_.size(); start += stretch) {
    const std::size_t count = std::min(stretch, cluster_.size() - start);
    parallel_for(count, grain, [&](std::size_t first, std::size_t last) {
      std::vector<float> own_dots(sums_.width());
      for (std::size_t i = first; i < last; ++i) wishes[i] = best_cluster(start + i, own_dots);
    });
    for (std::size_t row = start; row < start + count; ++row) {
      if (wishes[row - start] != cluster_[row] && move(row, best_cluster(row, dots))) ++moved;
    }
  }
  return moved;
}

std::vector<double> Partition::similarities() const {
  std::vector<double> cosines(cluster_.size());
  parallel_for(cosines.size(), grain, [&](std::size_t first, std::size_t last) {
    std::vector<float> dots(sums_.width());
    for (std::size_t row = first; row < last; ++row) {
      sums_.dots(rows_->row(row), dots.data());
      const double length = std::max(sums_.length(cluster_[row]), cosine_rounding);
      cosines[row] = std::clamp(dots[cluster_[row]] / length, -1.0, 1.0);
    }
  });
  return cosines;
}

std::uint32_t Partition::best_cluster(std::size_t row, std::vector<float>& dots) const {
  const std::uint32_t own = cluster_[row];
  if (own != no_cluster && sizes_[own] == 1) return own;
  sums_.dots(rows_->row(row), dots.data());
  // Another cluster must gain more length than this one would lose. No gain is below -1.
  double to_beat = -2;
  if (own != no_cluster) {
    to_beat = sums_.length(own) - sums_.length_with(own, dots[own], -1) + cosine_rounding;
  }
  std::uint32_t best = own;
  for (std::uint32_t other = 0; other < size(); ++other) {
    // The gain is at most (dot + ½) / length, which mostly spares the square root.
    if (dots[other] + 0.5 < to_beat * sums_.length(other) || other == own) continue;
    const double gain = sums_.length_with(other, dots[other], 1) - sums_.length(other);
    if (gain > to_beat) {
      to_beat = gain;
      best = other;
    }
  }
  return best;
}

bool Partition::move(std::size_t row, std::uint32_t to) {
  const std::uint32_t from = cluster_[row];
  if (to == from) return false;
  if (from != no_cluster) {
    sums_.add(from, rows_->row(row), -1);
    --sizes_[from];
  }
  sums_.add(to, rows_->row(row), 1);
  ++sizes_[to];
  cluster_[row] = to;
  return true;
}

}  // namespace bowline
