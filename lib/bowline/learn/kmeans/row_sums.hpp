#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "bowline/core/buffer.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// Cosines that differ by less than this are the same.
inline constexpr double cosine_rounding = 1e-5;

/// Sums of rows of length 1, stored column by column so that a row meets them all in one sweep.
class RowSums {
 public:
  /// So many sums are multiplied by a row side by side.
  static constexpr std::size_t lanes = 8;

  RowSums(std::size_t columns, std::size_t sums)
      : width_((sums + lanes - 1) / lanes * lanes), squares_(sums), lengths_(sums) {
    cells_.resize(columns * width_, 0);
  }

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

  /// The dot product of the row with each sum. It is the same on every processor.
  void dots(Vector row, float* results) const;

 private:
  std::size_t width_;
  Buffer<float> cells_;
  std::vector<double> squares_;
  std::vector<double> lengths_;
};

}  // namespace bowline
