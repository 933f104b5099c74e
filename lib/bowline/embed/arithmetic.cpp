#include "bowline/embed/arithmetic.hpp"

#include <cstddef>

#include "bowline/core/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bowline/embed/arithmetic.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bowline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void add_scaled_kernel(float* sum, float factor, const float* vector, std::size_t size) {
  const hn::ScalableTag<float> d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= size; i += hn::Lanes(d)) {
    const auto scaled = hn::Mul(hn::Set(d, factor), hn::LoadU(d, vector + i));
    hn::StoreU(hn::Add(hn::LoadU(d, sum + i), scaled), d, sum + i);
  }
  for (; i < size; ++i) sum[i] += factor * vector[i];
}

float dot_kernel(const float* a, const float* b, std::size_t size) {
  const hn::ScalableTag<float> d;
  auto sums = hn::Zero(d);
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= size; i += hn::Lanes(d)) {
    sums = hn::MulAdd(hn::LoadU(d, a + i), hn::LoadU(d, b + i), sums);
  }
  float sum = hn::GetLane(hn::SumOfLanes(d, sums));
  for (; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {

void add_scaled(std::span<float> sum, float factor, std::span<const float> vector) {
  static const auto kernel = BOWLINE_KERNEL(add_scaled_kernel);
  kernel(sum.data(), factor, vector.data(), sum.size());
}

float dot(std::span<const float> a, std::span<const float> b) {
  static const auto kernel = BOWLINE_KERNEL(dot_kernel);
  return kernel(a.data(), b.data(), a.size());
}

}  // namespace bowline
#endif
