#include "bowline/io/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bowline/core/phrases.hpp"
#include "bowline/io/readers/spaces.hpp"

namespace bowline {

TableReader::TableReader(const std::string& path, const ReadOptions& options)
    : TableReader(TextReader(path, options.encoding), options) {}

TableReader::TableReader(TextReader text, ReadOptions options)
    : text_(std::move(text)),
      options_(std::move(options)),
      layout_(find_layout(text_, options_)),
      parser_(layout_.delimiter, layout_.quote) {}

std::optional<Cells> TableReader::next_row() {
  while (parse_row()) {
    std::vector<std::string_view>& cells = parser_.cells();
    if (is_empty_row(cells)) {
      empty_rows_.add(line_);
    } else if (repeats_header()) {
      repeated_headers_.add(line_);
    } else {
      check_row();
      if (cells.size() < layout_.width) short_rows_.add(line_);
      open_quote_line_ = leaves_quote_open() ? line_ : 0;
      cells.resize(layout_.width);
      return cells;
    }
  }
  for (LineTally* tally : {&empty_rows_, &repeated_headers_, &short_rows_}) {
    tally->report(text_.file().name(), options_);
  }
  return std::nullopt;
}

bool TableReader::parse_row() {
  std::optional<std::size_t> length = parser_.parse(text_.window(), /*is_all=*/false);
  while (!length) {
    const bool is_all = !text_.fetch();
    if (text_.window().empty()) return false;
    length = parser_.parse(text_.window(), is_all);
  }
  line_ = text_.line();
  text_.skip(*length);
  return true;
}

/// Files that were joined end to end have one header each.
bool TableReader::repeats_header() const {
  return layout_.width > 1 && std::ranges::equal(parser_.cells(), layout_.header);
}

/// Such a quote is text, unless the next row turns out to be the rest of its cell.
bool TableReader::leaves_quote_open() const {
  return layout_.quote != ReadOptions::none &&
         std::ranges::any_of(parser_.cells(), [&](std::string_view cell) {
           return cell.starts_with(layout_.quote) &&
                  std::ranges::count(cell, layout_.quote) % 2 == 1;
         });
}

void TableReader::check_row() const {
  const Cells cells = parser_.cells();
  if (open_quote_line_ != 0 && cells.size() < layout_.width) {
    throw Error(
        fmt::format("{}: a quote opens a cell that is not properly closed, and the next row is "
                    "short, so the file may be truncated; end the cell with a quote just before "
                    "the separator and double the quotes inside it, or add {} none",
                    text_.place(open_quote_line_), options_.option_for("quote")));
  }
  const auto spans_rows = [](std::string_view cell) {
    return cell.find('\n') != std::string_view::npos && cell.find('\t') != std::string_view::npos;
  };
  if (layout_.delimiter == '\t' && !options_.quote &&
      std::any_of(cells.begin(), cells.end(), spans_rows)) {
    throw UsageError(fmt::format(
        "{0}: a quote opens a cell that holds both a tab and a line end, which may be several "
        "rows; add {1} none if quotes are ordinary text here, or {1} '\"' if it is one cell",
        text_.place(line_), options_.option_for("quote")));
  }
  for (std::size_t column = layout_.width; column < cells.size(); ++column) {
    if (trim_spaces(cells[column]).empty()) continue;
    throw Error(
        fmt::format("{}: cell {} holds {}, but the table ends at column {}; give every column a "
                    "heading, or put quotes around any cell that holds the separator, with no "
                    "space outside them and any quote inside doubled",
                    text_.place(line_), column + 1, in_quotes(cells[column]), layout_.width));
  }
}

}  // namespace bowline
