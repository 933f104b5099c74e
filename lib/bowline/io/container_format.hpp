#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

/// @file
/// The .bowline file, which ContainerWriter writes and Container reads: a header, a directory,
/// named arrays, and a checksum. docs/models.md gives the layout.

namespace bowline {

/// What a .bowline file holds.
enum class Saved : std::uint8_t { model = 1, index = 2, classifier = 3 };

/// What the last eight bytes of a .bowline file must be, given all the bytes before them, cut into
/// any pieces.
std::uint64_t container_checksum(const std::vector<std::string_view>& pieces);

namespace container_format {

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

}  // namespace container_format

}  // namespace bowline
