#include "bowline/report/table.hpp"

#include <fmt/compile.h>
#include <unistd.h>

#include <algorithm>
#include <numeric>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "bowline/io/number_text.hpp"

namespace bowline {

namespace {

constexpr std::size_t gap = 2;
constexpr std::size_t narrowest_wrapped_column = 12;
/// Where nothing is wrapped, a longer cell juts out rather than widen every other row.
constexpr std::size_t widest_padded_column = 80;
constexpr std::size_t most_lines_in_a_cell = 12;

// Printable text has no control characters, so these two can stand round a marked part.
constexpr char mark_begin = '\x01';
constexpr char mark_end = '\x02';

/// Adds each kind of value to `out`, as people read it.
struct CellWriter {
  std::string& out;
  int decimals;

  void operator()(std::monostate /*nothing*/) const {}
  void operator()(bool truth) const { out += truth ? "yes" : "no"; }
  void operator()(std::int64_t number) const { append_number(out, number); }
  void operator()(std::floating_point auto number) const {
    const std::string digits = fmt::format(FMT_COMPILE("{:.{}f}"), double{number}, decimals);
    const bool is_minus_zero = digits[0] == '-' && digits.find_first_not_of("-0.") == digits.npos;
    out.append(digits, is_minus_zero ? 1 : 0);
  }
  void operator()(std::string_view text) const { out += printable(text); }
  void operator()(const Json& json) const { (*this)(json.text); }

  void operator()(const MarkedText& marked) const {
    const std::string_view text = marked.text;
    std::size_t done = 0;
    for (const auto [begin, end] : marked.marks) {
      out += printable(text.substr(done, begin - done)) + mark_begin;
      out += printable(text.substr(begin, end - begin)) + mark_end;
      done = end;
    }
    (*this)(text.substr(done));
  }

  void operator()(const Strings* tokens) const {
    for (const std::string_view text : *tokens) {
      separate(" ");
      token(text);
    }
  }

  void operator()(std::span<const float> vector) const {
    for (const float number : vector) {
      separate(" ");
      (*this)(number);
    }
  }

  void operator()(TermWeights weights) const {
    for (std::size_t i = 0; i < weights.vector.size(); ++i) {
      if (weights.vector.weights[i] == 0) continue;
      separate(", ");
      token((*weights.terms)[weights.vector.terms[i]]);
      out += ' ';
      (*this)(weights.vector.weights[i]);
    }
  }

  /// Quotes show where a token with spaces begins and ends.
  void token(std::string_view text) const {
    const bool has_space = text.find(' ') != std::string_view::npos;
    out += has_space ? '"' + printable(text) + '"' : printable(text);
  }

  void separate(std::string_view separator) const {
    if (!out.empty()) out += separator;
  }
};

bool is_number_or_blank(const Cell& cell) {
  return std::visit(
      []<class Value>(const Value& /*value*/) {
        return std::is_same_v<Value, std::monostate> ||
               (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>);
      },
      cell.value);
}

/// Without colour, a marked part gets brackets, which take room.
std::string for_screen(std::string_view cell, Screen screen) {
  std::string text(cell);
  if (!screen.colour && text.find(mark_begin) != std::string::npos) {
    std::replace(text.begin(), text.end(), mark_begin, '[');
    std::replace(text.begin(), text.end(), mark_end, ']');
  }
  return text;
}

/// Draws rows of cells at settled widths.
class RowPainter {
 public:
  RowPainter(std::vector<std::size_t> widths, const std::vector<bool>& is_text, Screen screen)
      : widths_(std::move(widths)), is_text_(is_text), screen_(screen), cells_(widths_.size()) {}

  void set(std::size_t column, std::string_view text) {
    Remainder& cell = cells_[column];
    cell.whole = for_screen(text, screen_);
    cell.rest = cell.whole;
    cell.is_marked = false;
  }

  /// Adds as many lines as the cells need.
  void paint(std::string& out) {
    std::size_t lines = 0;
    do {
      const std::size_t start = out.size();
      ++lines;
      for (std::size_t column = 0; column < cells_.size(); ++column) {
        paint_part(out, column, lines == most_lines_in_a_cell);
      }
      while (out.size() > start && out.back() == ' ') out.pop_back();
      out += '\n';
    } while (std::any_of(cells_.begin(), cells_.end(),
                         [](const Remainder& cell) { return !cell.rest.empty(); }));
  }

 private:
  struct Remainder {
    std::string whole;
    std::string_view rest;
    bool is_marked = false;  // The last line broke inside a marked part.
  };

  void paint_part(std::string& out, std::size_t column, bool is_last_line) {
    Remainder& cell = cells_[column];
    const std::size_t width = widths_[column];
    const std::string_view part = screen_.width == 0
                                      ? std::exchange(cell.rest, {})
                                      : take_line(cell.rest, is_last_line ? width - 1 : width);
    const bool is_cut = is_last_line && !std::exchange(cell.rest, {}).empty();
    const std::size_t padding = width - std::min(width, display_width(part) + (is_cut ? 1 : 0));
    if (!is_text_[column]) out.append(padding, ' ');
    if (screen_.colour) {
      highlight(out, part, cell.is_marked);
    } else {
      out += part;
    }
    if (is_cut) out += "…";
    if (column + 1 < cells_.size()) out.append(gap + (is_text_[column] ? padding : 0), ' ');
  }

  static void highlight(std::string& out, std::string_view part, bool& is_marked) {
    constexpr std::string_view on = "\x1b[1;31m";
    constexpr std::string_view off = "\x1b[0m";
    if (is_marked) out += on;
    for (const char byte : part) {
      if (byte == mark_begin || byte == mark_end) {
        is_marked = byte == mark_begin;
        out += is_marked ? on : off;
      } else {
        out += byte;
      }
    }
    if (is_marked) out += off;
  }

  std::vector<std::size_t> widths_;
  const std::vector<bool>& is_text_;
  Screen screen_;
  std::vector<Remainder> cells_;
};

/// Narrows the widest columns of text until the row fits. Numbers are never broken.
std::vector<std::size_t> fit(std::vector<std::size_t> widths, const std::vector<bool>& is_text,
                             Screen screen) {
  const auto limit_text_to = [&](std::size_t limit) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      if (is_text[column]) widths[column] = std::min(widths[column], limit);
    }
    return std::accumulate(widths.begin(), widths.end(), gap * (widths.size() - 1));
  };
  std::size_t limit = screen.width == 0 ? widest_padded_column : screen.width;
  while (limit_text_to(limit) > screen.width && screen.width > 0 &&
         limit > narrowest_wrapped_column) {
    --limit;
  }
  return widths;
}

}  // namespace

Table::Table(std::vector<Column> columns)
    : columns_(std::move(columns)), is_text_(columns_.size(), false) {
  for (Column& column : columns_) {
    column.name = printable(column.name);
    widths_.push_back(display_width(column.name));
  }
}

void Table::add(std::span<const Cell> row) {
  if (row.size() != columns_.size()) throw std::logic_error("a row needs one cell a column");
  std::string text;
  for (std::size_t column = 0; column < row.size(); ++column) {
    text.clear();
    std::visit(CellWriter{text, columns_[column].decimals}, row[column].value);
    cells_.add(text);
    if (!is_number_or_blank(row[column])) is_text_[column] = true;
  }
}

std::vector<std::size_t> Table::measure(Screen screen) const {
  std::vector<std::size_t> widths = widths_;
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    std::size_t& width = widths[cell % widths.size()];
    width = std::max(width, display_width(for_screen(cells_[cell], screen)));
  }
  return widths;
}

std::string Table::text(Screen screen) const { return Table(*this).take_text(screen); }

std::string Table::take_text(Screen screen) {
  widths_ = measure(screen);
  RowPainter painter(fit(widths_, is_text_, screen), is_text_, screen);
  std::string text;
  const auto has_name = [](const Column& column) { return !column.name.empty(); };
  if (!is_continued_ && std::any_of(columns_.begin(), columns_.end(), has_name)) {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      painter.set(column, columns_[column].name);
    }
    painter.paint(text);
    text.pop_back();
    text = bold(text, screen) + '\n';
  }
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    painter.set(cell % columns_.size(), cells_[cell]);
    if ((cell + 1) % columns_.size() == 0) painter.paint(text);
  }
  cells_.clear();
  is_continued_ = true;
  return text;
}

std::ostream& operator<<(std::ostream& stream, const Table& table) {
  return stream << table.text(screen_of(STDOUT_FILENO));
}

}  // namespace bowline
