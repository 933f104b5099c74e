#include "bowline/io/readers/row_parser.hpp"

#include <algorithm>
#include <cstdint>

#include "bowline/io/read_options.hpp"
#include "bowline/io/readers/spaces.hpp"
#include "bowline/io/text_file.hpp"

namespace bowline {

namespace {

constexpr std::size_t npos = std::string_view::npos;

std::string_view without_returns(std::string_view cell) {
  while (cell.ends_with('\r')) cell.remove_suffix(1);
  return cell;
}

}  // namespace

/// How a cell that may be quoted ends.
struct RowParser::Closing {
  enum class Kind : std::uint8_t { not_quoted, unknown, ends_cell, ends_row };

  Kind kind = Kind::not_quoted;
  std::size_t quote = 0;  ///< Where the closing quote is.
  std::size_t next = 0;   ///< Where the next cell or row starts.
  bool has_doubled_quotes = false;
};

RowParser::Closing RowParser::find_closing(std::string_view text, std::size_t opening,
                                           bool is_all) const {
  using enum Closing::Kind;
  if (opening == text.size() || text[opening] != quote_ || quote_ == ReadOptions::none) return {};
  bool doubled = false;
  std::size_t quote = text.find(quote_, opening + 1);
  while (quote != npos && quote + 1 < text.size() && text[quote + 1] == quote_) {
    doubled = true;
    quote = text.find(quote_, quote + 2);
  }
  if (quote == npos) return {is_all ? not_quoted : unknown};
  const std::size_t after = text.find_first_not_of('\r', quote + 1);
  if (after == npos) return {is_all ? ends_row : unknown, quote, text.size(), doubled};
  if (text[after] == '\n') return {ends_row, quote, after + 1, doubled};
  if (text[quote + 1] == delimiter_) return {ends_cell, quote, quote + 2, doubled};
  return {};
}

std::optional<std::size_t> RowParser::parse(std::string_view text, bool is_all) {
  using enum Closing::Kind;
  cells_.clear();
  cells_with_quotes_.clear();
  std::size_t at = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  std::size_t line_end = 0;  // Sought only when an unquoted cell needs it, and then once a line.
  for (bool row_ended = false; !row_ended;) {
    const bool may_cut = cells_.size() < max_cells;
    const Closing closing = may_cut ? find_closing(text, at, is_all) : Closing{};
    if (closing.kind == unknown) return std::nullopt;
    if (closing.kind != not_quoted) {
      if (closing.has_doubled_quotes) cells_with_quotes_.push_back(cells_.size());
      cells_.push_back(text.substr(at + 1, closing.quote - at - 1));
      at = closing.next;
      row_ended = closing.kind == ends_row;
      continue;
    }
    if (line_end <= at) line_end = text.find('\n', at);
    if (line_end == npos && !is_all) return std::nullopt;
    const std::string_view rest = text.substr(at, line_end - at);
    const std::string_view cell = rest.substr(0, may_cut ? rest.find(delimiter_) : npos);
    row_ended = cell.size() == rest.size();
    cells_.push_back(row_ended ? without_returns(cell) : cell);
    at = std::min(at + cell.size() + 1, text.size());
  }
  undouble_quotes(at);
  return at;
}

void RowParser::undouble_quotes(std::size_t row_length) {
  if (cells_with_quotes_.empty()) return;
  if (undoubled_.size() < row_length) undoubled_.resize(row_length);
  char* end = undoubled_.data();
  for (const std::size_t index : cells_with_quotes_) {
    const char* start = end;
    std::string_view rest = cells_[index];
    for (std::size_t quote = rest.find(quote_); quote != npos; quote = rest.find(quote_)) {
      end += rest.copy(end, quote + 1);
      rest.remove_prefix(quote + 2);
    }
    end += rest.copy(end, rest.size());
    cells_[index] = std::string_view(start, end - start);
  }
}

bool is_empty_row(std::span<const std::string_view> cells) {
  return std::all_of(cells.begin(), cells.end(),
                     [](auto cell) { return trim_spaces(cell).empty(); });
}

}  // namespace bowline
