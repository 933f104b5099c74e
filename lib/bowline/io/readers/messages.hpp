#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "bowline/core/error.hpp"
#include "bowline/io/read_options.hpp"

/// @file
/// What the readers' notes and errors have in common.

namespace bowline {

/// A message that lists the columns or keys to choose from stops at so many.
inline constexpr std::size_t most_columns_named = 50;

/// The path, or "standard input" for "-".
std::string input_name(const std::string& path);

/// "notes.txt, line 7".
std::string place_in(std::string_view file, std::uint64_t line);

/// The error for a file that the system refuses.
Error cannot_read(std::string_view name, std::error_code why);

/// Throws Error unless a file's name is valid UTF-8, as an id must be.
void require_name_for_id(std::string_view path);

/// The error for a document beyond max_document_bytes.
Error too_large(std::string_view place);

/// Lines or rows of one unusual sort, which get one note between them.
class LineTally {
 public:
  /// The note reads "FILE: `deed` 2 `noun`s".
  LineTally(const char* deed, const char* noun) : deed_(deed), noun_(noun) {}

  void add(std::uint64_t line) {
    if (count_++ == 0) first_line_ = line;
  }
  /// Gives the note if there were any, and starts afresh.
  void report(std::string_view file, const ReadOptions& options);

 private:
  const char* deed_;
  const char* noun_;
  std::uint64_t count_ = 0;
  std::uint64_t first_line_ = 0;
};

}  // namespace bowline
