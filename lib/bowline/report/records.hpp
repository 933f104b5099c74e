#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "bowline/io/output_file.hpp"
#include "bowline/report/cell.hpp"
#include "bowline/report/table.hpp"

namespace bowline {

/// The ways to write a list of records.
enum class Format : std::uint8_t {
  table,  ///< For people.
  tsv,    ///< For programs. A tab, line feed, carriage return or backslash is escaped as in C.
  csv,    ///< For spreadsheets. Text that could be taken for a formula gets a leading `'`.
  jsonl,  ///< For programs: one object a line.
};

/// Writes records as they come, in flat memory. In TSV and CSV, a list or a map is a cell of JSON.
class RecordWriter {
 public:
  /// The file must outlive the writer.
  RecordWriter(OutputFile& file, Format format, std::vector<Column> columns);

  /// Writes a record that has one cell for each column, shown or not.
  void write(std::span<const Cell> record);
  void write(std::initializer_list<Cell> record) {
    write(std::span(record.begin(), record.size()));
  }
  /// Writes whatever is held back. The file remains to be committed.
  void finish();

  // For writing on many threads, write() comes in two halves. A table cannot be written so.

  /// Adds a record's line to `text`. Many threads may call this at once.
  void spell(std::span<const Cell> record, std::string& text) const;
  /// Writes lines that spell() made.
  void write_spelt(std::string_view text);

 private:
  void write_pending();

  OutputFile* file_;
  Format format_;
  std::vector<std::size_t> shown_;     // The columns that this format has.
  std::vector<std::string> prefixes_;  // What comes before each of their values.
  bool is_terminal_;
  Table table_;
  std::vector<Cell> row_;
  std::string pending_;
};

}  // namespace bowline
