#include "bowline/io/readers/table_sample.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "bowline/io/readers/row_parser.hpp"
#include "bowline/io/readers/spaces.hpp"

namespace bowline {

namespace {

constexpr std::size_t sample_size = 100;
/// Beyond this much text, a few rows have to do.
constexpr std::size_t ample_bytes = std::size_t{1} << 22;

using CellTest = std::function<bool(std::string_view cell)>;

bool is_number(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos &&
         cell.find_first_not_of("0123456789+-.,:/% ") == std::string_view::npos;
}

bool is_word(std::string_view cell) {
  return !cell.empty() && cell.find(' ') == std::string_view::npos;
}

bool is_question(std::string_view cell) { return cell.ends_with('?'); }

bool is_usual_name(std::string_view cell) {
  constexpr std::array names = std::to_array<std::string_view>(
      {"text", "label", "id", "sentence", "review", "comment", "category", "sentiment"});
  return std::find(names.begin(), names.end(), folded_name(cell)) != names.end();
}

/// Whether a column's first cell passes a test that fewer than one in ten of the others pass.
bool stands_out(SampleRows rows, std::size_t column, const CellTest& test) {
  const auto passes = [&](const SampleRow& row) { return test(row.cell(column)); };
  const SampleRows others = rows.subspan(1);
  return passes(rows[0]) &&
         10 * std::count_if(others.begin(), others.end(), passes) < std::ssize(others);
}

bool label_stands_out(SampleRows rows, std::size_t column) {
  std::map<std::string_view, std::size_t> counts;
  for (const SampleRow& row : rows) ++counts[row.cell(column)];
  return !is_number(rows[0].cell(column)) &&
         stands_out(rows, column, [&](auto label) { return counts[label] == 1; });
}

/// Whether a column's first cell differs from the others in the way that a name would.
bool name_stands_out(SampleRows rows, std::size_t column) {
  if (rows[0].cell(column).empty()) return false;
  return stands_out(rows, column, std::not_fn(is_number)) ||
         stands_out(rows, column, is_usual_name) ||
         (rows.size() > 2 && stands_out(rows, column, is_question)) ||
         (rows.size() > 10 && label_stands_out(rows, column));
}

}  // namespace

std::string_view SampleRow::cell(std::size_t column) const {
  return column < cells.size() ? trim_spaces(cells[column]) : std::string_view();
}

bool SampleRow::has_first_cell_only() const {
  return std::all_of(cells.begin() + 1, cells.end(),
                     [](const std::string& text) { return trim_spaces(text).empty(); });
}

std::vector<SampleRow> sample_rows(TextReader& text, char delimiter, char quote) {
  RowParser parser(delimiter, quote);
  std::vector<SampleRow> rows;
  bool is_all = false;
  for (std::size_t at = 0; rows.size() < sample_size && !(is_all && at == text.window().size());) {
    if (const std::optional<std::size_t> length = parser.parse(text.window().substr(at), is_all)) {
      const std::vector<std::string_view>& cells = parser.cells();
      if (!is_empty_row(cells)) rows.push_back({{cells.begin(), cells.end()}, at, at + *length});
      at += *length;
    } else if (rows.size() >= 2 && at >= ample_bytes) {
      break;
    } else {
      is_all = !text.fetch();
    }
  }
  return rows;
}

std::size_t usual_width(SampleRows rows) {
  std::map<std::size_t, std::size_t, std::greater<>> counts{{1, 0}};
  for (const SampleRow& row : rows) ++counts[row.cells.size()];
  const auto rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
  return std::max_element(counts.begin(), counts.end(), rarer)->first;
}

double share_of_width(SampleRows rows, std::size_t width) {
  const auto fits = [&](const SampleRow& row) { return row.cells.size() == width; };
  const auto fitting = static_cast<double>(std::count_if(rows.begin(), rows.end(), fits));
  return rows.empty() ? 0 : fitting / static_cast<double>(rows.size());
}

bool starts_with_header(SampleRows rows, const TableLayout& layout) {
  if (rows.size() < 2) return false;
  if (rows[0].cells.size() == 1 && layout.width > 1) return true;  // A title, most likely.
  if (layout.label && label_stands_out(rows, *layout.label)) return true;
  for (const std::size_t column : layout.text) {
    if (rows.size() > 2 && stands_out(rows, column, is_word)) return true;
  }
  for (std::size_t column = 0; column < layout.width; ++column) {
    if (name_stands_out(rows, column)) return true;
  }
  return false;
}

bool lies_among_data(SampleRows rows, std::size_t row, std::size_t column) {
  const std::size_t width = rows[row].cells.size();
  const auto is_full = [&](const SampleRow& other) {
    return other.cells.size() == width && !other.has_first_cell_only() &&
           !other.cell(column).empty();
  };
  if (row == 0 || !is_full(rows[row - 1])) return false;
  const auto recurs = [&](const SampleRow& above) {
    return is_full(above) &&
           std::ranges::any_of(rows.subspan(row + 1), [&](const SampleRow& below) {
             return below.cell(column) == above.cell(column) && below.cells != above.cells;
           });
  };
  if (std::ranges::any_of(rows.first(row + 1), recurs)) return true;
  for (std::size_t other = 0; other < width; ++other) {
    const auto has_number = [&](std::size_t at) {
      return at < rows.size() && is_number(rows[at].cell(other));
    };
    if (has_number(row) && (has_number(row - 1) || has_number(row + 1))) return true;
  }
  return false;
}

bool lies_below_like_rows(SampleRows rows, std::size_t row) {
  return std::ranges::any_of(rows.first(row), [&](const SampleRow& above) {
    return above.cells.size() == rows[row].cells.size() && !above.has_first_cell_only();
  });
}

bool heads_texts(SampleRows rows, std::size_t column) {
  std::vector<std::size_t> bytes(rows[0].cells.size());
  for (std::size_t other = 0; other < bytes.size(); ++other) {
    if (other != column && name_stands_out(rows, other)) return true;
    for (const SampleRow& row : rows.subspan(1)) bytes[other] += row.cell(other).size();
  }
  return bytes[column] == std::ranges::max(bytes);
}

}  // namespace bowline
