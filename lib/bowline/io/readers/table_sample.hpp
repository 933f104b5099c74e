#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/io/readers/table_layout.hpp"
#include "bowline/io/text_file.hpp"

/// @file
/// The evidence that find_layout() weighs: a table's opening rows, as one delimiter would cut them.

namespace bowline {

/// One of the opening rows.
struct SampleRow {
  std::vector<std::string> cells;
  std::size_t start = 0;  ///< Where it lies in the reader's window.
  std::size_t end = 0;

  /// A cell without the spaces around it; "" beyond the last.
  std::string_view cell(std::size_t column) const;
  /// Whether nothing is filled but its first cell, as with a title.
  bool has_first_cell_only() const;
};

using SampleRows = std::span<const SampleRow>;

/// Up to a hundred opening rows that are not wholly empty. It uses up none of the text.
std::vector<SampleRow> sample_rows(TextReader& text, char delimiter, char quote);

/// The number of cells that most of the rows have, and the larger in a tie. It is at least 1.
std::size_t usual_width(SampleRows rows);

/// The share of the rows that have so many cells; 0 if there are no rows.
double share_of_width(SampleRows rows, std::size_t width);

/// Whether the first row differs from the rest in the way that a header would.
bool starts_with_header(SampleRows rows, const TableLayout& layout);

/// Whether a row below the first is like those above and below it, so that it is no header.
/// @param column Where it has a cell that could be a name.
bool lies_among_data(SampleRows rows, std::size_t row, std::size_t column);

/// Whether any row above this one is as wide, and has more than its first cell filled.
bool lies_below_like_rows(SampleRows rows, std::size_t row);

/// Whether the first row, which has a name in `column`, is borne out as the header of a column of
/// texts: that column is the wordiest, or another cell of the row stands out as a name does.
bool heads_texts(SampleRows rows, std::size_t column);

}  // namespace bowline
