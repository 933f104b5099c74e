#include "bowline/embed/arithmetic.hpp"

#include <algorithm>
#include <cmath>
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

bool all_within_kernel(const float* numbers, std::size_t size, float limit) {
  const hn::ScalableTag<float> d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= size; i += hn::Lanes(d)) {
    if (!hn::AllTrue(d, hn::Le(hn::Abs(hn::LoadU(d, numbers + i)), hn::Set(d, limit)))) break;
  }
  while (i < size && std::abs(numbers[i]) <= limit) ++i;
  return i == size;
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {

void add_scaled(std::span<float> sum, float factor, std::span<const float> vector) {
  static const auto kernel = BOWLINE_KERNEL(add_scaled_kernel);
  kernel(sum.data(), factor, vector.data(), sum.size());
}

void add_direction(std::span<float> sum, float factor, std::span<const float> vector) {
  const float length = std::sqrt(dot(vector, vector));
  if (length > 0) add_scaled(sum, factor / length, vector);
}

float dot(std::span<const float> a, std::span<const float> b) {
  static const auto kernel = BOWLINE_KERNEL(dot_kernel);
  return kernel(a.data(), b.data(), a.size());
}

double cosine(std::span<const float> a, std::span<const float> b) {
  const double lengths = std::sqrt(double{dot(a, a)} * dot(b, b));
  return lengths == 0 ? 0 : std::clamp(dot(a, b) / lengths, -1.0, 1.0);
}

bool all_within(std::span<const float> numbers, float limit) {
  static const auto kernel = BOWLINE_KERNEL(all_within_kernel);
  return kernel(numbers.data(), numbers.size(), limit);
}

}  // namespace bowline
#endif
