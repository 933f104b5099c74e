#include "bowline/report/records.hpp"

#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "bowline/core/number.hpp"
#include "bowline/io/number_text.hpp"
#include "bowline/report/json.hpp"
#include "bowline/report/progress.hpp"

namespace bowline {

namespace {

/// A table settles its widths on so many rows at a time.
constexpr std::size_t table_page_rows = 4096;
constexpr std::size_t pending_bytes = std::size_t{1} << 16;

bool is_shown(Shown shown, Format format) {
  switch (shown) {
    case Shown::in_table: return format == Format::table;
    case Shown::outside_table: return format != Format::table;
    case Shown::in_jsonl: return format == Format::jsonl;
    default: return true;
  }
}

void append_tsv_text(std::string& out, std::string_view text) {
  const auto is_special = [](char c) { return c == '\\' || c == '\t' || c == '\n' || c == '\r'; };
  for (const auto* start = text.begin();;) {
    const auto* stop = std::find_if(start, text.end(), is_special);
    out.append(start, stop - start);
    if (stop == text.end()) return;
    out += *stop == '\\' ? "\\\\" : *stop == '\t' ? "\\t" : *stop == '\n' ? "\\n" : "\\r";
    start = stop + 1;
  }
}

/// Some spreadsheets skip a tab or a line end before they look for a formula.
bool looks_like_formula(std::string_view text) {
  const std::size_t start = text.find_first_not_of("\t\r\n");
  if (start == std::string_view::npos) return false;
  const char first = text[start];
  return (first == '=' || first == '+' || first == '-' || first == '@') && !parse_number(text);
}

void append_csv_text(std::string& out, std::string_view text) {
  // A spreadsheet may be set to split at semicolons and tabs as well.
  const bool needs_quotes = std::any_of(text.begin(), text.end(), [](char c) {
    return c == ',' || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t';
  });
  if (needs_quotes) out += '"';
  if (looks_like_formula(text)) out += '\'';
  for (std::size_t quote = 0; (quote = text.find('"')) != std::string_view::npos;) {
    out += text.substr(0, quote + 1);
    out += '"';
    text.remove_prefix(quote + 1);
  }
  out += text;
  if (needs_quotes) out += '"';
}

/// Adds a cell as a field of TSV or CSV.
void append_field(std::string& out, const Cell& cell, Format format) {
  const auto append_text = format == Format::csv ? append_csv_text : append_tsv_text;
  std::visit(
      [&]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
          append_json(out, cell);
        } else if constexpr (std::is_arithmetic_v<Value>) {
          append_number(out, value);
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
          append_text(out, value);
        } else if constexpr (std::is_same_v<Value, MarkedText>) {
          append_text(out, value.text);
        } else if constexpr (!std::is_same_v<Value, std::monostate>) {
          std::string json;
          append_json(json, cell);
          append_text(out, json);
        }
      },
      cell.value);
}

std::vector<Column> shown_columns(std::vector<Column> columns, Format format) {
  std::erase_if(columns, [&](const Column& column) { return !is_shown(column.shown, format); });
  return columns;
}

}  // namespace

RecordWriter::RecordWriter(OutputFile& file, Format format, std::vector<Column> columns)
    : file_(&file),
      format_(format),
      is_terminal_(isatty(file.descriptor()) != 0),
      table_(shown_columns(columns, format)) {
  std::vector<Cell> headings;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    headings.emplace_back(std::move(columns[column].name));
    if (!is_shown(columns[column].shown, format)) continue;
    std::string prefix = shown_.empty() ? "" : format == Format::tsv ? "\t" : ",";
    if (format == Format::jsonl) {
      append_json(prefix, headings.back());
      prefix += ':';
    }
    shown_.push_back(column);
    prefixes_.push_back(std::move(prefix));
  }
  if (format == Format::tsv || format == Format::csv) write(headings);
}

void RecordWriter::write(std::span<const Cell> record) {
  if (record.size() <= shown_.back()) throw std::logic_error("a record needs one cell a column");
  if (format_ == Format::table) {
    row_.clear();
    for (const std::size_t column : shown_) row_.push_back(record[column]);
    table_.add(row_);
    if (table_.rows() == table_page_rows) write_pending();
    return;
  }
  spell(record, pending_);
  if (pending_.size() >= pending_bytes) write_pending();
}

void RecordWriter::spell(std::span<const Cell> record, std::string& text) const {
  const bool is_json = format_ == Format::jsonl;
  if (is_json) text += '{';
  for (std::size_t i = 0; i < shown_.size(); ++i) {
    text += prefixes_[i];
    if (is_json) {
      append_json(text, record[shown_[i]]);
    } else {
      append_field(text, record[shown_[i]], format_);
    }
  }
  if (is_json) text += '}';
  text += '\n';
}

void RecordWriter::write_spelt(std::string_view text) {
  pending_ += text;
  if (pending_.size() >= pending_bytes) write_pending();
}

void RecordWriter::finish() { write_pending(); }

void RecordWriter::write_pending() {
  if (format_ == Format::table) {
    pending_ = table_.take_text(screen_of(file_->descriptor()));
  } else if (is_terminal_) {
    pending_ = printable(pending_, "\t\n");
  }
  if (is_terminal_) Progress::wipe();
  file_->write(pending_);
  if (is_terminal_) file_->flush();
  pending_.clear();
}

}  // namespace bowline
