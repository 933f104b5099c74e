#include "bowline/learn/kmeans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"

// With rows of length 1, a cluster's centre points along the sum of its rows, and their cosines
// with the centre add up to the length of that sum. So k-means makes the sums as long as it can.
//
// It moves one row at a time, whenever that gains length (Hartigan's method). The textbook way,
// which sends every row to its nearest centre, soon sticks on short texts: a row's own rare words
// are part of its centre, and hold it there.

namespace bowline {
namespace {

constexpr std::size_t lanes = 8;       // Sums that are multiplied by a row side by side.
constexpr std::size_t grain = 512;     // Rows that are worth a thread's while.
constexpr std::size_t stretch = 8192;  // Rows that look for a move at the same time.
constexpr std::size_t most_passes = 100;
constexpr double rounding = 1e-5;  // Cosines that differ by less are the same.

// Unless told otherwise, it starts as often as one pass of each start fits in so many products.
constexpr std::size_t products_to_spare = 10'000'000;
constexpr std::size_t most_free_starts = 10;

/// Sums of rows, stored column by column so that a row meets them all in one sweep.
class Sums {
 public:
  Sums(std::size_t columns, std::size_t sums)
      : width_((sums + lanes - 1) / lanes * lanes), squares_(sums), lengths_(sums) {
    cells_.resize(columns * width_, 0);
  }

  std::size_t size() const { return lengths_.size(); }
  /// How many numbers dots() writes.
  std::size_t width() const { return width_; }
  double length(std::size_t sum) const { return lengths_[sum]; }
  /// The length that a sum would have with a row added (`sign` 1) or taken away (-1).
  double length_with(std::size_t sum, double dot, double sign) const {
    return std::sqrt(std::max(0.0, squares_[sum] + 2 * sign * dot + 1));
  }

  void add(std::size_t sum, Vector row, float sign) {
    double squares = squares_[sum];
    for (std::size_t i = 0; i < row.size(); ++i) {
      float& cell = cells_[row.terms[i] * width_ + sum];
      const double before = cell;
      cell += sign * row.weights[i];
      squares += (cell - before) * (cell + before);
    }
    squares_[sum] = squares;
    lengths_[sum] = std::sqrt(std::max(0.0, squares));
  }

  /// The dot product of the row with each sum.
  void dots(Vector row, float* results) const {
    for (std::size_t first = 0; first < width_; first += lanes) {
      std::array<float, lanes> totals{};
      for (std::size_t i = 0; i < row.size(); ++i) {
        const float* cells = &cells_[row.terms[i] * width_ + first];
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < lanes; ++lane)
          totals[lane] += row.weights[i] * cells[lane];
      }
      std::copy(totals.begin(), totals.end(), results + first);
    }
  }

 private:
  std::size_t width_;
  Buffer<float> cells_;
  std::vector<double> squares_;
  std::vector<double> lengths_;
};

/// The rows that k-means++ has picked as centres, and how far each row is from the nearest.
class Seeds {
 public:
  explicit Seeds(const Matrix& rows)
      : rows_(&rows), candidates_(rows.columns, lanes), distance_(rows.rows(), 2) {
    nearest_.resize(rows.rows(), no_cluster);
    cosines_.resize(rows.rows() * lanes);
  }

  std::size_t size() const { return size_; }
  /// Each row's nearest centre, or no_cluster if it has nothing in common with any.
  const std::vector<std::uint32_t>& nearest() const { return nearest_; }

  /// Draws a few rows, the farther from all centres the likelier, and makes a centre of the one
  /// that brings the rest nearest. Returns false if every row already lies on a centre.
  bool add(Random& random) {
    std::vector<double> odds(distance_.size());
    std::inclusive_scan(distance_.begin(), distance_.end(), odds.begin(), std::plus(), 0.0);
    if (odds.back() == 0) return false;
    std::array<std::size_t, lanes> drawn{};
    for (std::size_t& row : drawn) {
      row =
          std::upper_bound(odds.begin(), odds.end(), random.uniform() * odds.back()) - odds.begin();
    }
    const std::size_t lane = best_of(drawn);
    for (std::size_t row = 0; row < distance_.size(); ++row) {
      const float distance = row == drawn[lane] ? 0 : 1 - cosines_[row * lanes + lane];
      if (distance >= distance_[row]) continue;
      distance_[row] = distance < rounding ? 0 : distance;
      if (distance < 1) nearest_[row] = size_;
    }
    ++size_;
    return true;
  }

 private:
  std::size_t best_of(const std::array<std::size_t, lanes>& drawn) {
    const auto place = [&](float sign) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        candidates_.add(lane, rows_->row(drawn[lane]), sign);
      }
    };
    place(1);
    std::vector<std::array<float, lanes>> parts((distance_.size() + grain - 1) / grain);
    parallel_for(distance_.size(), grain, [&](std::size_t first, std::size_t last) {
      std::array<float, lanes> part{};
      for (std::size_t row = first; row < last; ++row) {
        float* cosines = &cosines_[row * lanes];
        candidates_.dots(rows_->row(row), cosines);
        for (std::size_t lane = 0; lane < lanes; ++lane) {
          part[lane] += std::min(distance_[row], 1 - cosines[lane]);
        }
      }
      parts[first / grain] = part;
    });
    place(-1);
    std::array<double, lanes> left{};
    for (const auto& part : parts) {
      for (std::size_t lane = 0; lane < lanes; ++lane) left[lane] += part[lane];
    }
    return std::min_element(left.begin(), left.end()) - left.begin();
  }

  const Matrix* rows_;
  Sums candidates_;
  std::vector<float> distance_;  // 1 - cosine, which is half the squared Euclidean distance.
  std::vector<std::uint32_t> nearest_;
  Buffer<float> cosines_;
  std::uint32_t size_ = 0;
};

/// Rows in clusters, and the moves that improve them.
class Partition {
 public:
  Partition(const Matrix& rows, const Seeds& seeds)
      : rows_(&rows), sums_(rows.columns, seeds.size()), sizes_(seeds.size()) {
    cluster_.resize(rows.rows(), no_cluster);
    for (std::size_t row = 0; row < rows.rows(); ++row) move(row, seeds.nearest()[row]);
  }

  /// Offers each row a move, and returns how many took one. All threads look for rows that would
  /// gain; one thread then moves those that still would, in order.
  std::size_t improve() {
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

  const std::vector<std::uint32_t>& clusters() const { return cluster_; }
  std::size_t size() const { return sizes_.size(); }

  /// Each row's cosine with the centre of its cluster.
  std::vector<double> similarities() const {
    std::vector<double> cosines(cluster_.size());
    parallel_for(cosines.size(), grain, [&](std::size_t first, std::size_t last) {
      std::vector<float> dots(sums_.width());
      for (std::size_t row = first; row < last; ++row) {
        sums_.dots(rows_->row(row), dots.data());
        const double length = std::max(sums_.length(cluster_[row]), rounding);
        cosines[row] = std::clamp(dots[cluster_[row]] / length, -1.0, 1.0);
      }
    });
    return cosines;
  }

 private:
  std::uint32_t best_cluster(std::size_t row, std::vector<float>& dots) const {
    const std::uint32_t own = cluster_[row];
    if (own != no_cluster && sizes_[own] == 1) return own;
    sums_.dots(rows_->row(row), dots.data());
    // Another cluster must gain more length than this one would lose. No gain is below -1.
    double to_beat = -2;
    if (own != no_cluster) {
      to_beat = sums_.length(own) - sums_.length_with(own, dots[own], -1) + rounding;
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

  bool move(std::size_t row, std::uint32_t to) {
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

  const Matrix* rows_;
  Sums sums_;
  std::vector<std::size_t> sizes_;
  std::vector<std::uint32_t> cluster_;
};

Partition find_partition(const Matrix& rows, std::size_t clusters, Random& random) {
  Seeds seeds(rows);
  while (seeds.size() < clusters) {
    if (!seeds.add(random)) break;
  }
  Partition partition(rows, seeds);
  for (std::size_t pass = 0; pass < most_passes; ++pass) {
    // The last few moves in a large corpus take many passes and change next to nothing.
    if (partition.improve() <= rows.rows() / 1000) break;
  }
  return partition;
}

/// @param places Where each row of the partition stands among all `rows`.
Clustering describe(const Partition& partition, const std::vector<std::size_t>& places,
                    std::size_t rows) {
  Clustering result{.clusters = std::vector<Cluster>(partition.size()),
                    .of_row = std::vector(rows, no_cluster),
                    .similarity = std::vector<double>(rows)};
  const std::vector<double> similarities = partition.similarities();
  for (std::size_t i = 0; i < places.size(); ++i) {
    Cluster& cluster = result.clusters[partition.clusters()[i]];
    result.similarity[places[i]] = similarities[i];
    if (cluster.rows.empty() || similarities[i] > result.similarity[cluster.typical]) {
      cluster.typical = places[i];
    }
    cluster.rows.push_back(places[i]);
    cluster.cohesion += similarities[i];
    result.cohesion += similarities[i] / static_cast<double>(places.size());
  }
  std::sort(result.clusters.begin(), result.clusters.end(), [](const Cluster& a, const Cluster& b) {
    return a.rows.size() != b.rows.size() ? a.rows.size() > b.rows.size() : a.rows < b.rows;
  });
  for (std::uint32_t number = 0; number < result.clusters.size(); ++number) {
    Cluster& cluster = result.clusters[number];
    cluster.cohesion /= static_cast<double>(cluster.rows.size());
    for (const std::size_t row : cluster.rows) result.of_row[row] = number;
  }
  return result;
}

/// Scales each row to length 1 and drops the zero vectors. Returns where the others were.
std::vector<std::size_t> keep_directions(Matrix& vectors) {
  std::vector<std::size_t> places;
  for (std::size_t row = 0; row < vectors.rows(); ++row) {
    const double length = norm(vectors.row(row));
    if (length == 0) continue;
    places.push_back(row);
    for (std::uint64_t i = vectors.offsets[row]; i < vectors.offsets[row + 1]; ++i) {
      vectors.values[i] = static_cast<float>(vectors.values[i] / length);
    }
  }
  if (places.size() < vectors.rows()) vectors = select_rows(vectors, places);
  return places;
}

}  // namespace

Clustering kmeans(Matrix vectors, const Grouping& grouping) {
  if (grouping.clusters == 0 || grouping.starts == 0U) {
    throw UsageError("k-means needs at least one cluster and one start");
  }
  const std::size_t rows = vectors.rows();
  const std::vector<std::size_t> places = keep_directions(vectors);
  if (places.size() < grouping.clusters) {
    throw Error(fmt::format(
        "{} clusters need as many documents, but only {} have a term with any weight; lower "
        "--clusters",
        grouping.clusters, places.size()));
  }
  if (grouping.clusters * vectors.columns > max_centre_cells) {
    throw Error(fmt::format(
        "{} clusters of {} terms are more than the limit of {} weights; lower --clusters, or keep "
        "fewer terms with --min-df",
        grouping.clusters, vectors.columns, max_centre_cells));
  }
  const std::size_t starts = grouping.starts.value_or(std::clamp<std::size_t>(
      products_to_spare / (vectors.values.size() * grouping.clusters), 1, most_free_starts));
  Random random(grouping.seed);
  Clustering best;
  for (std::size_t start = 0; start < starts; ++start) {
    Clustering found = describe(find_partition(vectors, grouping.clusters, random), places, rows);
    if (start == 0 || found.cohesion > best.cohesion) best = std::move(found);
  }
  return best;
}

}  // namespace bowline
