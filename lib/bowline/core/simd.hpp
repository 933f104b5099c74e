#pragma once

/// @file
/// Chooses at run time between the versions of a Highway kernel. Include it before any header of
/// Highway's. Highway's own dispatch lives in a shared library that times the processor for 5 ms as
/// it loads, which is longer than a small job takes, so Bowline uses the headers alone.

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2)

namespace bowline {

/// Whether the processor has AVX2 and its companions, and `BOWLINE_SIMD=baseline` is not set.
bool use_avx2();

/// The AVX2 kernel if there is one and it can run here; otherwise the one that runs anywhere.
template <class Kernel>
Kernel* choose_kernel(Kernel* baseline, decltype(baseline) avx2) {
  return avx2 != nullptr && use_avx2() ? avx2 : baseline;
}

}  // namespace bowline

/// A pointer to the best version of a function that was compiled through `hwy/foreach_target.h`.
#define BOWLINE_KERNEL(name) \
  ::bowline::choose_kernel(&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_AVX2(name))
