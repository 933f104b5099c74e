#include <fmt/core.h>

#include <cstring>

#include "bowline/core/unicode.hpp"
#include "bowline/embed/arithmetic.hpp"
#include "bowline/embed/vector_entries.hpp"
#include "bowline/embed/word_vectors.hpp"

namespace bowline {

// Each entry is a word, a space and its floats. Most writers put a line feed after it.
VectorEntries read_binary_entries(ByteReader file, VectorHeader header) {
  constexpr std::size_t npos = std::string_view::npos;
  constexpr std::size_t max_word_bytes = std::size_t{1} << 20;
  header.check(file.name());
  const std::size_t vector_bytes = header.dimensions * sizeof(float);
  const auto fault = [&](std::size_t entry, std::string_view what) {
    return Error(fmt::format("{}, entry {}: {}. The file is damaged: download or save it again",
                             file.name(), entry + 1, what));
  };
  VectorEntries all;
  all.values.reserve(header.room_in(file, sizeof(float)));
  for (std::size_t entry = 0; entry < header.words; ++entry) {
    std::size_t space = file.peek(64).find(' ');
    if (space == npos) space = file.peek(max_word_bytes).find(' ');
    const std::string_view bytes = space == npos ? "" : file.peek(space + 1 + vector_bytes);
    if (space == npos || bytes.size() < space + 1 + vector_bytes) {
      throw header.wrong_count(file.name(), entry);
    }
    const std::string_view word = bytes.substr(0, space).substr(bytes[0] == '\n' ? 1 : 0);
    if (word.find('\n') != npos) throw fault(entry, "its word holds a line end");
    all.words.add(word);
    all.values.resize(all.values.size() + header.dimensions);
    const std::span<float> vector = std::span(all.values).last(header.dimensions);
    std::memcpy(vector.data(), bytes.data() + space + 1, vector_bytes);
    if (!all_within(vector, max_coordinate)) {
      throw fault(entry, "a number is out of range");
    }
    file.skip(space + 1 + vector_bytes);
  }
  if (!trim(file.peek(64)).empty()) {
    throw fault(header.words, fmt::format("the header promises only {} words", header.words));
  }
  return all;
}

}  // namespace bowline
