#include "bowline/learn/kmeans/row_sums.hpp"

#include "bowline/core/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bowline/learn/kmeans/row_sums.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bowline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, RowSums::lanes> tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

/// The dot products with as many sums as fill so many registers, which add up side by side.
template <std::size_t Registers>
HWY_INLINE void some_dots(Vector row, const float* cells, std::size_t width, float* results) {
  hn::Vec<decltype(tag)> totals[Registers];
#pragma GCC unroll 4
  for (auto& total : totals) total = hn::Zero(tag);
  for (std::size_t i = 0; i < row.size(); ++i) {
    const auto weight = hn::Set(tag, row.weights[i]);
    const float* column = cells + row.terms[i] * width;
#pragma GCC unroll 4
    for (std::size_t r = 0; r < Registers; ++r) {
      totals[r] = hn::Add(totals[r], hn::Mul(weight, hn::Load(tag, column + r * lanes)));
    }
  }
#pragma GCC unroll 4
  for (std::size_t r = 0; r < Registers; ++r) hn::StoreU(totals[r], tag, results + r * lanes);
}

void all_dots(Vector row, const float* cells, std::size_t width, float* results) {
  for (std::size_t first = 0; first < width; first += 4 * lanes) {
    switch ((width - first) / lanes) {
      case 1: some_dots<1>(row, cells + first, width, results + first); break;
      case 2: some_dots<2>(row, cells + first, width, results + first); break;
      case 3: some_dots<3>(row, cells + first, width, results + first); break;
      default: some_dots<4>(row, cells + first, width, results + first);
    }
  }
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {

void RowSums::dots(Vector row, float* results) const {
  static const auto kernel = BOWLINE_KERNEL(all_dots);
  kernel(row, cells_.data(), width_, results);
}

}  // namespace bowline
#endif
