#include <fmt/core.h>

#include <algorithm>
#include <locale>
#include <vector>

#include "bowline/core/parallel.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/io/number_text.hpp"

namespace bowline {
namespace {

void append_entry(std::string& out, std::string_view word, std::span<const float> vector,
                  VectorFormat format) {
  for (const char byte : word) out += std::isspace(byte, std::locale::classic()) ? '_' : byte;
  if (format == VectorFormat::binary) {
    out += ' ';
    out += raw_bytes(vector);
  } else {
    for (const float number : vector) append_number(out += ' ', number);
  }
  out += '\n';
}

}  // namespace

VectorFormat vector_format_of(const std::string& path) {
  const std::string name = is_valid_utf8(path) ? to_lower(path) : path;
  if (name.ends_with(".bin")) return VectorFormat::binary;
  if (name.ends_with(".vec") || name.ends_with(".txt") || name == "-") return VectorFormat::text;
  throw UsageError(fmt::format(
      "cannot tell which format '{}' should have: end its name in .bin, or in .vec for text",
      path));
}

void write_word_vectors(const WordVectors& vectors, VectorFormat format, OutputFile& file) {
  struct Block {
    std::size_t first = 0;
    std::string bytes;
  };
  const std::size_t block_words = 1 + 32'768 / vectors.dimensions();
  std::vector<Block> blocks(pipeline_slots());
  std::size_t next = 0;
  const auto start = [&](std::size_t slot) {
    blocks[slot].first = next;
    next += block_words;
    return blocks[slot].first < vectors.size();
  };
  const auto fill = [&](std::size_t slot, std::size_t /*worker*/) {
    auto& [first, bytes] = blocks[slot];
    bytes.clear();
    for (std::size_t word = first; word < std::min(first + block_words, vectors.size()); ++word) {
      append_entry(bytes, vectors.words()[word], vectors[word], format);
    }
  };
  file.write(fmt::format("{} {}\n", vectors.size(), vectors.dimensions()));
  run_pipeline({start, fill, [&](std::size_t slot) { file.write(blocks[slot].bytes); }});
}

}  // namespace bowline
