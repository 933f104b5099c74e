#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bowline {

/// Cuts rows of a table into cells.
///
/// A cell is quoted only if it starts with the quote, and the first undoubled quote after that is
/// followed by the delimiter or a line end. Any other quote is text, as in `5" disk`.
class RowParser {
 public:
  /// A row is cut no further once it has more cells than this.
  static constexpr std::size_t max_cells = 1'000'000;

  /// Either character may be ReadOptions::none.
  RowParser(char delimiter, char quote) : delimiter_(delimiter), quote_(quote) {}

  /// Reads the row at the start of `text`, and returns its length, line end included.
  /// Returns nothing if that depends on what follows `text`, which `is_all` rules out.
  std::optional<std::size_t> parse(std::string_view text, bool is_all);

  /// The cells of the last row. They last as long as its text does, and until the next parse().
  std::vector<std::string_view>& cells() { return cells_; }
  const std::vector<std::string_view>& cells() const { return cells_; }

 private:
  struct Closing;

  Closing find_closing(std::string_view text, std::size_t opening, bool is_all) const;
  void undouble_quotes(std::size_t row_length);

  char delimiter_;
  char quote_;
  std::vector<std::string_view> cells_;
  std::vector<std::size_t> cells_with_quotes_;
  std::vector<char> undoubled_;
};

/// Whether no cell holds more than white space.
bool is_empty_row(std::span<const std::string_view> cells);

}  // namespace bowline
