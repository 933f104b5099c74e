#include "bowline/io/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bowline/core/unicode.hpp"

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
  const auto is_name = [](std::string_view cell, std::string_view name) {
    if (cell.starts_with(byte_order_mark)) cell.remove_prefix(byte_order_mark.size());
    return cell == name;
  };
  const std::vector<std::string_view>& cells = parser_.cells();
  return layout_.width > 1 && std::equal(cells.begin(), cells.end(), layout_.header.begin(),
                                         layout_.header.end(), is_name);
}

void TableReader::check_row() const {
  const Cells cells = parser_.cells();
  const auto spans_rows = [](std::string_view cell) {
    return cell.find('\n') != std::string_view::npos && cell.find('\t') != std::string_view::npos;
  };
  if (layout_.delimiter == '\t' && !options_.quote &&
      std::any_of(cells.begin(), cells.end(), spans_rows)) {
    throw UsageError(fmt::format(
        "{}: a quote opens a cell that holds both a tab and a line end, which may be several "
        "rows; add --quote none if quotes are ordinary text here, or --quote '\"' if it is one "
        "cell",
        text_.place(line_)));
  }
  for (std::size_t column = layout_.width; column < cells.size(); ++column) {
    if (trim(cells[column]).empty()) continue;
    throw Error(fmt::format(
        "{}: cell {} holds {}, but the table ends at column {}; put quotes around any cell that "
        "holds the separator, and double the quotes inside it",
        text_.place(line_), column + 1, excerpt(cells[column]), layout_.width));
  }
}

}  // namespace bowline
