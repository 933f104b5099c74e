#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/cli/output_options.hpp"
#include "bowline/search/catalog.hpp"
#include "bowline/search/scan.hpp"

namespace bowline::cli {

/// Writes hits as a TREC run, or as records that start with query, rank, id and score.
class HitWriter {
 public:
  /// The output and the catalog's lists must outlive the writer.
  /// @param more The command's own columns. Outside a table, file and line come before them.
  /// @param names_query Whether a table needs its first column.
  HitWriter(Output& output, Catalog catalog, Measure measure, std::vector<Column> more,
            bool names_query = true);

  /// @param more Called as `more(hit, record)` to add a cell for each of the command's own columns.
  template <class More>
  void write(std::string_view query, const Hits& hits, More more) {
    if (!records_) return write_run(query, hits);
    for (std::size_t rank = 0; rank < hits.size(); ++rank) {
      start_record(query, rank + 1, hits[rank]);
      more(hits[rank], record_);
      records_->write(record_);
    }
  }
  /// Writes whatever is held back. The output remains to be committed.
  void finish();

 private:
  void write_run(std::string_view query, const Hits& hits);
  void start_record(std::string_view query, std::size_t rank, Hit hit);

  Output* output_;
  Catalog catalog_;
  Measure measure_;
  std::optional<RecordWriter> records_;
  std::vector<Cell> record_;
  std::string run_;
};

}  // namespace bowline::cli
