#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bowline/core/documents.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/report/records.hpp"

namespace bowline {

/// Writes the vectors of documents as text, whole or a batch at a time in flat memory.
///
/// A table is a grid, abridged if it is large. JSON Lines has `id`, any `label`, and `weights` or a
/// dense `vector`. TSV and CSV have a line for each weight, or a column for each dimension.
class VectorRecords {
 public:
  /// The file and the terms must outlive the writer.
  /// @param terms The names of the columns, or none if they are the dimensions of word vectors.
  /// @param wide Whether TSV and CSV have a column for each term as well.
  VectorRecords(OutputFile& file, Format format, const Strings& terms, bool wide = false);

  /// Writes a batch, whose documents have ids.
  void add(const Matrix& rows, const Documents& documents);
  /// Writes whatever is held back. The file remains to be committed.
  void finish();
  /// Whether a table leaves anything out.
  bool is_abridged() const;

 private:
  enum class Layout : std::uint8_t { weights, vector, line_a_weight, line_a_document };

  std::vector<Column> columns(std::size_t width, bool has_labels) const;
  void spell(Vector row, std::vector<Cell>& record, std::string& text) const;

  OutputFile* file_;
  Format format_;
  const Strings* terms_;
  Layout layout_;
  std::optional<RecordWriter> records_;
  // For a table: the rows that it may show, and how many more there are.
  Matrix first_rows_;
  Strings first_ids_;
  std::size_t more_rows_ = 0;
};

}  // namespace bowline
