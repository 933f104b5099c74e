#include "bowline/io/readers/table_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>

#include "bowline/core/phrases.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/io/readers/file_kinds.hpp"
#include "bowline/io/readers/messages.hpp"
#include "bowline/io/readers/row_parser.hpp"
#include "bowline/io/readers/spaces.hpp"
#include "bowline/io/readers/table_sample.hpp"

namespace bowline {

namespace {

/// The header is among so many opening rows.
constexpr std::size_t header_depth = 20;
/// A width is steady if this share of the opening rows have it. The others get an error or a note.
constexpr double steady_share = 0.8;

/// A column as the user asked for it.
struct Wanted {
  std::string option;  ///< As messages name it.
  std::string typed;
  std::optional<std::size_t> number = {};  ///< From 1. Without one, `typed` is a name.
};

/// The opening rows as one delimiter would cut them.
struct Reading {
  char delimiter = ReadOptions::none;
  std::vector<SampleRow> rows;
  std::size_t width = 1;
  std::optional<std::size_t> header = {};
};

std::string spelt(char delimiter) {
  if (delimiter == ReadOptions::none) return "none";
  return delimiter == '\t' ? "tab" : fmt::format("'{}'", delimiter);
}

/// The columns of a row that have a name.
std::vector<std::size_t> columns_named(const SampleRow& row, std::string_view name) {
  const std::string folded = folded_name(name);
  const std::size_t longest = 4 * name.size() + 1000;  // Spares folding whole documents.
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string_view cell = row.cell(column);
    if (cell.size() <= longest && folded_name(cell) == folded) columns.push_back(column);
  }
  return columns;
}

std::optional<std::size_t> usual_id_column(const SampleRow& header) {
  for (const char* name : usual_id_names) {
    if (const auto columns = columns_named(header, name); !columns.empty()) return columns[0];
  }
  return std::nullopt;
}

class LayoutFinder {
 public:
  LayoutFinder(TextReader& text, const ReadOptions& options)
      : text_(text), options_(options), file_(text.file().name()) {
    const std::string delimiters = possible_delimiters();
    for (const char delimiter : delimiters) {
      std::vector<SampleRow> rows = sample_rows(text, delimiter, options.quote.value_or('"'));
      const std::size_t width = usual_width(rows);
      readings_.push_back({delimiter, std::move(rows), width});
    }
    for (const std::string& column : options.text) want("text", column);
    if (options.text.empty() && options.needs_text) want("text", "text");
    if (!options.label.empty()) want("label", options.label);
    if (!options.id.empty()) want("id", options.id);
  }

  TableLayout find() {
    for (const Reading& reading : readings_) {
      // Nothing but separators: an empty sheet.
      if (reading.rows.empty()) return {reading.delimiter, options_.quote.value_or('"')};
    }
    const bool has_names = std::any_of(wanted_.begin(), wanted_.end(),
                                       [](const Wanted& column) { return !column.number; });
    Reading reading = has_names ? by_names() : by_widths();
    if (reading.width > RowParser::max_cells) {
      throw Error(
          fmt::format("{} has more than the limit of {} columns; export only those you need", file_,
                      RowParser::max_cells));
    }
    TableLayout layout{reading.delimiter, options_.quote.value_or('"'), reading.width};
    for (const Wanted& wanted : wanted_) {
      const std::size_t column = locate(wanted, reading);
      if (wanted.option.ends_with("text")) layout.text.push_back(column);
      if (wanted.option.ends_with("label")) layout.label = column;
      if (wanted.option.ends_with("id")) layout.id = column;
    }
    if (!has_names) reading.header = unnamed_header(reading.rows, layout);
    if (reading.header && options_.needs_ids && !layout.id) {
      layout.id = usual_id_column(reading.rows[*reading.header]);
    }
    if (reading.header) take_header(reading.rows, *reading.header, layout);
    return layout;
  }

 private:
  /// The last of them is the one to fall back on.
  std::string possible_delimiters() {
    if (options_.delimiter && options_.delimiter == options_.quote.value_or('"') &&
        options_.delimiter != ReadOptions::none) {
      throw UsageError(fmt::format("{} and {} must be different characters",
                                   options_.option_for("delimiter"), options_.option_for("quote")));
    }
    if (text_.window().empty()) text_.fetch();
    // Excel reads, and some programs write, a first line such as "sep=;".
    const std::string_view opening = text_.window().substr(0, 6);
    if (opening.size() == 6 && opening.starts_with("sep=") &&
        (opening[5] == '\r' || opening[5] == '\n') && is_ascii(opening)) {
      const char delimiter = options_.delimiter.value_or(opening[4]);
      text_.next_line();
      return {delimiter};
    }
    if (options_.delimiter) return {*options_.delimiter};
    return {'\t', ';', ',', '|', ReadOptions::none};
  }

  /// A number larger than any row is wide is a name, as when columns are years.
  void want(const char* role, const std::string& typed) {
    const std::string option = options_.option_for(role);
    if (!is_valid_utf8(typed)) throw UsageError(fmt::format("{} is not valid UTF-8", option));
    const std::string_view digits = trim(typed);
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const auto reaches = [&](const Reading& reading) {
      return std::any_of(reading.rows.begin(), reading.rows.end(),
                         [&](const SampleRow& row) { return row.cells.size() >= number; });
    };
    wanted_.push_back({option, typed});
    if (error == std::errc() && end == digits.data() + digits.size() && number >= 1 &&
        std::any_of(readings_.begin(), readings_.end(), reaches)) {
      wanted_.back().number = number;
    }
  }

  bool has_all_names(const SampleRow& row) const {
    return std::all_of(wanted_.begin(), wanted_.end(), [&](const Wanted& column) {
      return column.number || !columns_named(row, column.typed).empty();
    });
  }

  /// The reading with the highest score, of those that get one. A tie is for the user to settle.
  template <class Score>
  const Reading* best_reading(Score score) const {
    const Reading* best = nullptr;
    const Reading* rival = nullptr;
    for (const Reading& reading : readings_) {
      if (!score(reading) || (best != nullptr && score(reading) < score(*best))) continue;
      rival = best != nullptr && score(reading) == score(*best) ? &reading : nullptr;
      if (rival == nullptr) best = &reading;
    }
    if (rival == nullptr) return best;
    throw UsageError(fmt::format(
        "{0} could have {1} or {2} between its columns; add {3} {1} or {3} {2}", file_,
        spelt(best->delimiter), spelt(rival->delimiter), options_.option_for("delimiter")));
  }

  /// The header decides. If several delimiters find one, a steady width does, then the earliest.
  Reading by_names() {
    for (Reading& reading : readings_) find_header(reading);
    const Reading* best = best_reading([](const Reading& reading) {
      std::optional<std::tuple<bool, std::ptrdiff_t>> score;
      if (!reading.header) return score;
      const SampleRows body = SampleRows(reading.rows).subspan(*reading.header + 1);
      const std::size_t width = reading.rows[*reading.header].cells.size();
      score.emplace(width > 1 && body.size() > 1 && share_of_width(body, width) >= steady_share,
                    -static_cast<std::ptrdiff_t>(reading.rows[*reading.header].start));
      return score;
    });
    if (best == nullptr) throw missing_name();
    Reading reading = *best;
    reading.width = reading.rows[*reading.header].cells.size();
    return reading;
  }

  void find_header(Reading& reading) const {
    if (options_.header == false) return;
    const std::size_t narrowest = &reading == &readings_.back() ? 1 : 2;
    const SampleRows rows = reading.rows;
    for (std::size_t row = 0; row < std::min(rows.size(), header_depth); ++row) {
      if (rows[row].cells.size() < narrowest || !has_all_names(rows[row])) continue;
      if (is_data(rows, row, reading.header.has_value())) return;
      // A title may be the same word as a column's name.
      const bool may_be_title = rows[row].has_first_cell_only();
      if (!reading.header || !may_be_title) reading.header = row;
      if (!may_be_title) return;
    }
  }

  /// Whether a row has the names only as values, as a column of "image" and "text" has "text".
  /// @param is_named_above Whether a row above has nothing but the name.
  bool is_data(SampleRows rows, std::size_t row, bool is_named_above) const {
    const Wanted& named =
        *std::ranges::find(wanted_, std::optional<std::size_t>(), &Wanted::number);
    const std::size_t column = columns_named(rows[row], named.typed)[0];
    if (lies_among_data(rows, row, column)) return true;
    if (!lies_below_like_rows(rows, row)) return false;
    if (is_named_above && column == 0) return true;
    // Nobody has said that there is a column called "text", so the rows below must bear it out.
    return options_.text.empty() && wanted_.size() == 1 && !heads_texts(rows.subspan(row), column);
  }

  /// The steadiest width decides. Asking for a second column rules out a table of one.
  Reading by_widths() const {
    std::size_t needed = 1;
    for (const Wanted& column : wanted_) needed = std::max(needed, column.number.value_or(1));
    const bool is_tsv = inner_extension(file_) == ".tsv";
    const Reading* best = best_reading([&](const Reading& reading) {
      std::optional<std::tuple<bool, double>> score;
      const double share = share_of_width(without_titles(reading), reading.width);
      const bool is_promised = is_tsv && reading.delimiter == '\t';
      if (reading.width >= needed &&
          (is_promised || needed > 1 || (reading.width > 1 && share >= steady_share))) {
        score.emplace(is_promised, share);
      }
      return score;
    });
    if (best == nullptr) return readings_.back();
    if (needed == 1 && !is_tsv && readings_.size() > 1 && may_be_one_column(*best)) {
      throw UsageError(fmt::format(
          "{0} could be one column under the header {1}, or a table under that title; add "
          "{3} none or {3} {2}",
          file_, in_quotes(best->rows[0].cell(0)), spelt(best->delimiter),
          options_.option_for("delimiter")));
    }
    return *best;
  }

  /// Whether what would be a title and a header could as well be a header and a sentence.
  bool may_be_one_column(const Reading& reading) const {
    const SampleRows table = without_titles(reading);
    if (table.size() == reading.rows.size() || reading.rows[0].cells.size() > 1) return false;
    return table[0].cells[1].starts_with(' ') ||
           !starts_with_header(table, {.width = reading.width, .text = {0}});
  }

  /// The rows from the first that has more than one cell filled, if a header is expected.
  SampleRows without_titles(const Reading& reading) const {
    SampleRows rows = reading.rows;
    if (!options_.header.value_or(false) || reading.width == 1) return rows;
    return rows.subspan(titles(rows));
  }

  /// How many opening rows have only their first cell filled, above one that has more.
  static std::size_t titles(SampleRows rows) {
    for (std::size_t row = 0; row < std::min(rows.size(), header_depth); ++row) {
      if (!rows[row].has_first_cell_only()) return row;
    }
    return 0;
  }

  std::size_t locate(const Wanted& wanted, const Reading& reading) const {
    if (wanted.number) {
      if (*wanted.number <= reading.width) return *wanted.number - 1;
      throw UsageError(fmt::format(
          "{} has no column {} for {}, as its rows have only {}; if that is wrong, add {}", file_,
          *wanted.number, wanted.option, reading.width, options_.option_for("delimiter")));
    }
    const std::vector<std::size_t> columns =
        columns_named(reading.rows[*reading.header], wanted.typed);
    if (columns.size() == 1) return columns[0];
    throw UsageError(
        fmt::format("{} has several columns named {}; choose one by number: {} {} or {}", file_,
                    in_quotes(wanted.typed), wanted.option, columns[0] + 1, columns[1] + 1));
  }

  /// The header of a table whose columns were asked for by number.
  std::optional<std::size_t> unnamed_header(SampleRows rows, const TableLayout& layout) const {
    if (options_.header == false) return std::nullopt;
    if (options_.header == true) {
      std::size_t row = titles(rows);
      // A row of headings over groups of columns has gaps.
      const auto is_gap = [&](std::size_t column) { return rows[row].cell(column).empty(); };
      if (std::ranges::any_of(layout.text, is_gap) &&
          starts_with_header(rows.subspan(row + 1), layout))
        ++row;
      const bool has_title =
          rows[0].cells.size() < layout.width || starts_with_header(rows.subspan(row), layout);
      return has_title ? row : 0;
    }
    if (!starts_with_header(rows, layout)) return std::nullopt;
    throw UsageError(fmt::format(
        "the first row of {} looks like a header: {}; add {} if it is one, or {} if it is a "
        "document",
        file_, quoted_list(rows[0].cells, most_columns_named), options_.option_for("header"),
        options_.option_for("no-header")));
  }

  void take_header(SampleRows rows, std::size_t header, TableLayout& layout) {
    if (header > 0) {
      options_.note(fmt::format("{}: skipped {} above the header, starting with {}", file_,
                                counted(header, "row"), in_quotes(rows[0].cell(0))));
    }
    layout.header = rows[header].cells;
    layout.width = std::max(layout.width, layout.header.size());
    layout.header.resize(layout.width);
    text_.skip(rows[header].end);
  }

  UsageError missing_name() const {
    const Reading* likeliest = &readings_.back();
    const auto steadiness = [](const Reading& reading) {
      return reading.width > 1 ? share_of_width(reading.rows, reading.width) : 0;
    };
    for (const Reading& reading : readings_) {
      if (steadiness(reading) > steadiness(*likeliest)) likeliest = &reading;
    }
    const SampleRow& names = likeliest->rows[titles(likeliest->rows)];
    const auto is_missing = [&](const Wanted& column) {
      return !column.number &&
             (options_.header == false || columns_named(names, column.typed).empty());
    };
    const auto missing = std::find_if(wanted_.begin(), wanted_.end(), is_missing);
    const Wanted& column = missing == wanted_.end() ? wanted_.front() : *missing;
    if (options_.header == false) {
      return UsageError(
          fmt::format("with {}, {} has no column named {}; give {} a number from 1 to {}",
                      options_.option_for("no-header"), file_, in_quotes(column.typed),
                      column.option, likeliest->width));
    }
    return UsageError(fmt::format(
        "{} has no column {}; its columns are {}; choose with {} and a name, or a number from 1",
        file_, in_quotes(column.typed), quoted_list(names.cells, most_columns_named),
        column.option));
  }

  TextReader& text_;
  const ReadOptions& options_;
  std::string file_;
  std::vector<Reading> readings_;
  std::vector<Wanted> wanted_;
};

}  // namespace

TableLayout find_layout(TextReader& text, const ReadOptions& options) {
  return LayoutFinder(text, options).find();
}

}  // namespace bowline
