#include "bowline/learn/kmeans/seeds.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "bowline/core/parallel.hpp"
#include "bowline/learn/kmeans.hpp"
#include "bowline/learn/kmeans/row_sums.hpp"

namespace bowline {
namespace {

constexpr std::size_t lanes = RowSums::lanes;  // Rows that are tried for each centre.
constexpr std::size_t grain = 512;             // Rows that are worth a thread's while.

/// The rows that k-means++ has picked as centres, and how far each row is from the nearest.
class Seeds {
 public:
  explicit Seeds(const Matrix& rows)
      : rows_(&rows), candidates_(rows.columns, lanes), distance_(rows.rows(), 2) {
    nearest_.resize(rows.rows(), no_cluster);
    cosines_.resize(rows.rows() * lanes);
  }

  std::size_t size() const { return size_; }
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
      distance_[row] = distance < cosine_rounding ? 0 : distance;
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
  RowSums candidates_;
  std::vector<float> distance_;  // 1 - cosine, which is half the squared Euclidean distance.
  std::vector<std::uint32_t> nearest_;
  Buffer<float> cosines_;
  std::uint32_t size_ = 0;
};

}  // namespace

std::vector<std::uint32_t> seed_clusters(const Matrix& rows, std::size_t clusters, Random& random) {
  Seeds seeds(rows);
  while (seeds.size() < clusters) {
    if (!seeds.add(random)) break;
  }
  return seeds.nearest();
}

}  // namespace bowline
