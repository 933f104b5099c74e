#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bowline/core/error.hpp"
#include "bowline/core/strings.hpp"
#include "bowline/io/byte_reader.hpp"
#include "bowline/io/text_file.hpp"

/// @file
/// The parts of read_word_vectors(): a reader for each format, and what the two have in common.

namespace bowline {

/// Words and their vectors as a file gives them, repeats included.
struct VectorEntries {
  Strings words;
  Buffer<float> values;
};

/// The first line of word2vec's and fastText's files.
struct VectorHeader {
  std::uint64_t words = 0;
  std::uint64_t dimensions = 0;

  /// Throws Error unless a vector may have so many dimensions.
  void check(const std::string& file) const;
  /// The error for a file that holds another number of words.
  Error wrong_count(const std::string& file, std::size_t found) const;
  /// How many numbers to make room for: those promised, but no more than the file can hold.
  std::size_t room_in(const ByteReader& file, std::size_t bytes_per_number) const;
};

/// The header that the text starts with, if it has one.
std::optional<VectorHeader> parse_vector_header(std::string_view text);
/// How many numbers follow the word on the first line of the text.
std::size_t numbers_on_first_line(std::string_view text);

/// Reads a file that has a word and its numbers on each line, after a header or without one.
VectorEntries read_text_entries(TextReader file);
/// Reads what follows the header of a binary file.
VectorEntries read_binary_entries(ByteReader file, VectorHeader header);

}  // namespace bowline
