#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/vector.hpp"

namespace bowline {

/// Random bits by SplitMix64. Training draws seven times a word and starts afresh for each stretch
/// of text, and Random is too slow at both.
class QuickRandom {
 public:
  /// Each stream of a seed gives other bits.
  QuickRandom(std::uint32_t seed, std::uint64_t stream) : state_(seed) {
    state_ = mix(bits() + stream);
  }

  std::uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15); }
  /// A whole number below `limit`.
  std::uint32_t below(std::uint32_t limit) {
    return static_cast<std::uint32_t>((bits() >> 32) * limit >> 32);
  }
  /// A number from 0 up to, but not including, 1.
  float uniform() { return static_cast<float>(below(1 << 24)) * 0x1p-24F; }

 private:
  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
  }

  std::uint64_t state_;
};

/// Draws words in proportion to count^0.75, in constant time, by Walker's alias method.
class NoiseTable {
 public:
  /// There is at least one count, and none is 0.
  explicit NoiseTable(std::span<const std::uint64_t> counts);

  TermId draw(QuickRandom& random) const {
    const std::uint64_t bits = random.bits();
    const auto word = static_cast<TermId>((bits >> 32) * slots_.size() >> 32);
    const Slot slot = slots_[word];
    // As arithmetic, because no processor can predict this choice.
    const auto is_own = static_cast<TermId>(static_cast<std::uint32_t>(bits) < slot.own_share);
    return slot.alias + is_own * (word - slot.alias);
  }

 private:
  /// Slots are equally likely. Each gives some of its draws to its own word, and the rest to one
  /// other.
  struct Slot {
    std::uint32_t own_share = 0;  ///< Out of 2³².
    TermId alias = 0;
  };

  std::vector<Slot> slots_;
};

/// The chance that training keeps one use of a word, which is below 1 only for common words.
/// @param share The word's share of the corpus.
/// @param sample The share above which words start to be thinned out, or 0 to keep them all.
double chance_to_keep(double share, double sample);

}  // namespace bowline
