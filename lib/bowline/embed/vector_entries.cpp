#include "bowline/embed/vector_entries.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bowline/embed/word_vectors.hpp"

namespace bowline {

void VectorHeader::check(const std::string& file) const {
  if (dimensions == 0 || dimensions > max_dimensions) {
    throw Error(fmt::format("{}, line 1: vectors may have from 1 to {} dimensions, not {}", file,
                            max_dimensions, dimensions));
  }
}

Error VectorHeader::wrong_count(const std::string& file, std::size_t found) const {
  return Error(fmt::format(
      "{}: its header promises {} words, but it holds {}. {}", file, words, found,
      found < words ? "It may be cut off: download or save it again" : "Correct the first line"));
}

std::size_t VectorHeader::room_in(const ByteReader& file, std::size_t bytes_per_number) const {
  const std::uint64_t most = file.stored_size().value_or(0) / (bytes_per_number * dimensions);
  return std::min(words, most) * dimensions;
}

}  // namespace bowline
