#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bowline/io/read_options.hpp"
#include "bowline/io/readers/messages.hpp"
#include "bowline/io/readers/row_parser.hpp"
#include "bowline/io/readers/table_layout.hpp"
#include "bowline/io/text_file.hpp"

namespace bowline {

/// The rows of a CSV file or another table. It finds the separator and the header from the opening
/// rows and the columns that `options` names; if that names none, set `options.header`.
class TableReader {
 public:
  /// Throws UsageError if a column is missing, or if the opening rows can be read in two ways.
  TableReader(const std::string& path, const ReadOptions& options);
  TableReader(TextReader text, ReadOptions options);

  /// The next row that is not wholly empty, with one cell a column, or nothing at the end.
  /// It is valid until the next call. Throws Error at a filled cell beyond the last column.
  std::optional<Cells> next_row();

  /// The separator, the header, and where the columns of the options are.
  const TableLayout& layout() const { return layout_; }
  /// The line on which the last row started.
  std::uint64_t line() const { return line_; }
  const TextReader& text() const { return text_; }

 private:
  bool parse_row();
  void check_row() const;
  bool repeats_header() const;
  bool leaves_quote_open() const;

  TextReader text_;
  ReadOptions options_;
  TableLayout layout_;
  RowParser parser_;
  std::uint64_t line_ = 0;
  std::uint64_t open_quote_line_ = 0;  // Of the row before, if that left a quote open.
  LineTally empty_rows_{"skipped", "empty row"};
  LineTally short_rows_{"took the missing cells as empty in", "short row"};
  LineTally repeated_headers_{"skipped", "repeated header"};
};

}  // namespace bowline
