#include "bowline/io/container_format.hpp"

#define XXH_STATIC_LINKING_ONLY  // For a hash state that needs no allocating.
#include <xxhash.h>

#include <algorithm>

#include "bowline/core/parallel.hpp"

namespace bowline {

namespace {

using container_format::checksum_block;

/// The hash of the block that starts `skipped` bytes into the pieces.
std::uint64_t hash_block(const std::vector<std::string_view>& pieces, std::size_t skipped) {
  XXH3_state_t state = {};
  XXH3_64bits_reset(&state);
  std::size_t left = checksum_block;
  for (const std::string_view piece : pieces) {
    const std::size_t start = std::min(skipped, piece.size());
    const std::string_view part = piece.substr(start, left);
    XXH3_64bits_update(&state, part.data(), part.size());
    skipped -= start;
    left -= part.size();
  }
  return XXH3_64bits_digest(&state);
}

}  // namespace

std::uint64_t container_checksum(const std::vector<std::string_view>& pieces) {
  std::size_t size = 0;
  for (const std::string_view piece : pieces) size += piece.size();
  std::vector<std::uint64_t> hashes((size + checksum_block - 1) / checksum_block);
  // Fewer blocks than this are hashed sooner than a second thread starts.
  constexpr std::size_t blocks_per_task = 4;
  parallel_for(hashes.size(), blocks_per_task, [&](std::size_t first, std::size_t last) {
    for (std::size_t block = first; block < last; ++block) {
      hashes[block] = hash_block(pieces, block * checksum_block);
    }
  });
  return XXH3_64bits(hashes.data(), hashes.size() * sizeof hashes[0]);
}

}  // namespace bowline
