#include "bowline/core/simd.hpp"

#include <cstdlib>
#include <string_view>

namespace bowline {

bool use_avx2() {
#ifdef __x86_64__
  static const bool usable = [] {
    const char* setting = std::getenv("BOWLINE_SIMD");
    if (setting != nullptr && std::string_view(setting) == "baseline") return false;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi2");
  }();
  return usable;
#else
  return false;
#endif
}

}  // namespace bowline
