#pragma once

#include <cstddef>
#include <initializer_list>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/report/cell.hpp"
#include "bowline/report/terminal.hpp"

namespace bowline {

/// Rows in aligned columns, for people: numbers to the right, text to the left. On a screen that is
/// too narrow, the widest text is wrapped. Whatever a cell holds is made printable.
///
///     Table table({"term", "idf"});
///     table.add({"tea", 1.405465});
///     std::cout << table;
class Table {
 public:
  /// If no column has a name, there is no heading.
  explicit Table(std::vector<Column> columns);

  /// Copies a row that has one cell a column.
  void add(std::span<const Cell> row);
  void add(std::initializer_list<Cell> row) { add(std::span(row.begin(), row.size())); }
  std::size_t rows() const { return cells_.size() / columns_.size(); }

  /// The heading and the rows, each line ending with a line feed.
  std::string text(Screen screen = {}) const;
  /// For a table too long to keep: the text of the rows added since the last call, which are then
  /// forgotten. Columns never get narrower.
  std::string take_text(Screen screen);

 private:
  std::vector<std::size_t> measure(Screen screen) const;

  std::vector<Column> columns_;
  Strings cells_;
  std::vector<std::size_t> widths_;
  std::vector<bool> is_text_;
  bool is_continued_ = false;
};

/// Writes the table as it fits standard output.
std::ostream& operator<<(std::ostream& stream, const Table& table);

/// A matrix with more rows or columns than this is abridged.
inline constexpr std::size_t max_grid_size = 40;

/// A matrix as a grid, without decimals if all its numbers are whole. Columns that do not fit the
/// screen continue below. A large matrix is abridged, and a last line says so.
/// @param row_names, column_names If empty, rows are numbered from 1 and columns from 0.
/// @param more_rows How many rows follow those in `matrix`.
std::string matrix_text(MatrixView matrix, const Strings& row_names, const Strings& column_names,
                        Screen screen = {}, std::size_t more_rows = 0);

}  // namespace bowline
