#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

/// @file
/// The layout of a .bowline file: a header, a directory, the sections, and a checksum.

namespace bowline::container_format {

static_assert(std::endian::native == std::endian::little, "arrays are saved as they lie in memory");

inline constexpr std::array<char, 8> magic = {'\x89', 'B', 'O', 'W', 'L', 'I', 'N', 'E'};
inline constexpr std::uint32_t version = 1;
/// Sections and the checksum start at multiples of this.
inline constexpr std::size_t alignment = 64;
/// The checksum is the hash of the hashes of blocks of this size, so that threads can share it.
inline constexpr std::size_t checksum_block = std::size_t{1} << 22;

/// The start of the file.
struct Header {
  std::array<char, 8> magic = {};
  std::uint32_t version = 0;
  std::uint32_t kind = 0;
  std::uint64_t sections = 0;
  std::uint64_t file_size = 0;
  std::array<char, 32> unused = {};
};

/// One of these follows the header for each section.
struct Entry {
  std::array<char, 48> name = {};  ///< Filled up with zero bytes.
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
};

static_assert(sizeof(Header) == alignment && sizeof(Entry) == alignment);

}  // namespace bowline::container_format
