#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "bowline/core/buffer.hpp"
#include "bowline/core/tokenizer.hpp"

namespace bowline {

/// Some ASCII characters, laid out for a vector table look-up: bit `c / 16` of byte `c % 16`.
struct AsciiSet {
  alignas(16) std::array<std::uint8_t, 16> bits = {};

  void add(char c) { bits[c % 16] |= 1U << c / 16; }
  bool has(char c) const { return (c & 0x80) == 0 && (bits[c % 16] >> c / 16 & 1) != 0; }
};

/// Cuts text at the gaps of a splitter's Alphabet, 64 bytes at a time.
class PieceFinder {
 public:
  explicit PieceFinder(const Alphabet& alphabet);

  /// Takes a few thousand bytes off the front of a text that lies in a Strings.
  /// Returns where in them each piece starts and ends, in turn.
  std::span<const std::uint32_t> take_edges(std::string_view& text);

 private:
  AsciiSet gaps_;
  AsciiSet inner_;
  Buffer<std::uint32_t> edges_;
};

}  // namespace bowline
