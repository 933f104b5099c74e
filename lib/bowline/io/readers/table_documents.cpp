#include <utility>

#include "bowline/io/readers/document_reader.hpp"
#include "bowline/io/readers/spaces.hpp"
#include "bowline/io/table_reader.hpp"

namespace bowline {

namespace {

ReadOptions with_default_columns(ReadOptions options) {
  options.needs_text = true;
  options.label = label_column(options);
  if (options.id == no_id_column) {
    options.id.clear();
    options.needs_ids = false;
  }
  return options;
}

class TableDocuments : public DocumentReader {
 public:
  TableDocuments(TextReader text, const ReadOptions& options)
      : table_(std::move(text), with_default_columns(options)), options_(options) {}

  bool next(InputDocument& document) override {
    const std::optional<Cells> row = table_.next_row();
    if (!row) return false;
    const TableLayout& layout = table_.layout();
    document.text = text_of(*row);
    if (layout.label) document.label = trim_spaces((*row)[*layout.label]);
    if (layout.id) document.id = trim_spaces((*row)[*layout.id]);
    document.number = ++rows_;
    document.file = table_.text().file().name();
    document.line = table_.line();
    if (options_.on_row) options_.on_row(layout.header, *row);
    return true;
  }

  std::uint64_t bytes_read() const override { return table_.text().file().stored_position(); }

 private:
  std::string_view text_of(Cells row) {
    const std::vector<std::size_t>& columns = table_.layout().text;
    if (columns.size() == 1) return row[columns[0]];
    joined_.clear();
    for (const std::size_t column : columns) join_text(joined_, row[column]);
    return joined_;
  }

  TableReader table_;
  const ReadOptions& options_;
  std::string joined_;
  std::uint64_t rows_ = 0;
};

}  // namespace

std::unique_ptr<DocumentReader> table_documents(TextReader text, const ReadOptions& options) {
  return std::make_unique<TableDocuments>(std::move(text), options);
}

}  // namespace bowline
