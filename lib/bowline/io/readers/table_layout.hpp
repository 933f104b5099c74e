#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/io/read_options.hpp"
#include "bowline/io/text_file.hpp"

namespace bowline {

/// How a table is laid out. Columns count from 0.
struct TableLayout {
  char delimiter = ReadOptions::none;
  char quote = '"';
  std::size_t width = 1;
  std::vector<std::string> header;  ///< One name a column, or empty if there is no header.

  std::vector<std::size_t> text;
  std::optional<std::size_t> label;
  std::optional<std::size_t> id;
};

/// Works out a table's layout from its opening rows, and moves `text` to the first row of data.
/// Throws UsageError if a column is missing, or if the rows can be read in two ways.
TableLayout find_layout(TextReader& text, const ReadOptions& options);

}  // namespace bowline
