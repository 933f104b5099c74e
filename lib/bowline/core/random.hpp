#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace bowline {

/// Random choices that are the same on every machine, which the standard distributions are not.
/// They are also the ones that NumPy's `RandomState` makes from the same seed.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  /// A whole number from 0 up to, but not including, `limit`, which is from 1 to 2³².
  std::size_t below(std::size_t limit) {
    const std::size_t mask = std::bit_ceil(limit) - 1;
    std::size_t draw = 0;
    do {
      draw = engine_() & mask;
    } while (draw >= limit);
    return draw;
  }

  /// A number from 0 up to, but not including, 1.
  double uniform() {
    const std::uint64_t high = engine_() >> 5;
    const std::uint64_t low = engine_() >> 6;
    return static_cast<double>(high << 26 | low) * 0x1p-53;
  }

  /// The numbers below `count`, shuffled.
  std::vector<std::size_t> permutation(std::size_t count) {
    std::vector<std::size_t> items(count);
    std::iota(items.begin(), items.end(), std::size_t{0});
    for (std::size_t left = count; left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    return items;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace bowline
