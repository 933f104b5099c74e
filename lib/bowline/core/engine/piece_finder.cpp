#include "bowline/core/engine/piece_finder.hpp"

#include <algorithm>
#include <bit>

#include "bowline/core/simd.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bowline/core/engine/piece_finder.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include)
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace bowline::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// One bit for each of 64 bytes: whether the set has it.
HWY_INLINE std::uint64_t members(const char* block, const AsciiSet& set) {
  std::uint64_t bits = 0;
#if HWY_TARGET == HWY_SCALAR
  for (int i = 0; i < 64; ++i) bits |= std::uint64_t{set.has(block[i])} << i;
#else
  alignas(16) static constexpr std::array<std::uint8_t, 16> bit_of_row = {1,  2,  4,  8,
                                                                          16, 32, 64, 128};
  const hn::CappedTag<std::uint8_t, 64> tag;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(block) + i);
    const auto column = hn::TableLookupBytes(hn::LoadDup128(tag, set.bits.data()),
                                             hn::And(bytes, hn::Set(tag, 15)));
    const auto row =
        hn::TableLookupBytes(hn::LoadDup128(tag, bit_of_row.data()), hn::ShiftRight<4>(bytes));
    std::uint64_t found = 0;
    hn::StoreMaskBits(tag, hn::Ne(hn::And(column, row), hn::Zero(tag)),
                      reinterpret_cast<std::uint8_t*>(&found));
    bits |= found << i;
  }
#endif
  return bits;
}

/// Writes the places where pieces start and end, and up to 16 numbers of no meaning after them.
std::size_t find_edges(std::string_view text, const AsciiSet& gaps, const AsciiSet& inner,
                       std::uint32_t* edges) {
  std::size_t count = 0;
  std::uint64_t before = 0;  // Whether the byte before this block is in a piece.
  for (std::size_t start = 0; start <= text.size(); start += 64) {
    const std::size_t left = text.size() - start;
    std::uint64_t inside = ~members(text.data() + start, gaps);
    if (left < 64) inside &= (std::uint64_t{1} << left) - 1;

    // Wear inner characters off the ends of pieces. One that stays, before the next block, costs
    // the cache an entry and changes no token.
    const std::uint64_t optional = members(text.data() + start, inner);
    const std::uint64_t after = left > 64 && !gaps.has(text[start + 64]) ? 1 : 0;
    const auto loose = [&] {
      return inside & optional & ~((inside << 1 | before) & (inside >> 1 | after << 63));
    };
    inside &= ~loose();
    inside &= ~loose();
    while (loose() != 0) inside &= ~loose();

    std::uint64_t changes = inside ^ (inside << 1 | before);
    before = inside >> 63;
    // Writing too many is cheaper than a loop whose end the processor cannot foresee.
    std::uint32_t* next = edges + count;
    count += std::popcount(changes);
    do {
#pragma GCC unroll 16
      for (int i = 0; i < 16; ++i) {
        // With a bit that is always set, the compiler adds no branch for 0.
        *next++ = static_cast<std::uint32_t>(start + std::countr_zero(changes | 1ULL << 63));
        changes &= changes - 1;
      }
    } while (changes != 0);
  }
  return count;
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {
namespace {

constexpr std::size_t window_bytes = 2048;

}  // namespace

// A window runs on to the next gap, but that adds only one edge.
PieceFinder::PieceFinder(const Alphabet& alphabet) : edges_(window_bytes + 64) {
  for (const char c : alphabet.inner) inner_.add(c);
  for (int code = 0; code < 128; ++code) {
    const auto c = static_cast<char>(code);
    if (!alphabet.in_word(c) && !inner_.has(c)) gaps_.add(c);
  }
}

std::span<const std::uint32_t> PieceFinder::take_edges(std::string_view& text) {
  std::size_t size = std::min(text.size(), window_bytes);
  while (size < text.size() && !gaps_.has(text[size])) ++size;
  const std::size_t count =
      BOWLINE_KERNEL(find_edges)(text.substr(0, size), gaps_, inner_, edges_.data());
  text.remove_prefix(size);
  return {edges_.data(), count};
}

}  // namespace bowline
#endif
