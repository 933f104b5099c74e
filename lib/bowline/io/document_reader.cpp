#include "bowline/io/document_reader.hpp"

#include <utility>

#include "bowline/core/unicode.hpp"
#include "bowline/io/table_reader.hpp"
#include "bowline/io/wording.hpp"

namespace bowline {

namespace {

class LineDocuments : public DocumentReader {
 public:
  LineDocuments(TextReader text, const ReadOptions& options)
      : text_(std::move(text)), options_(options) {}

  bool next(InputDocument& document) override {
    document.file = text_.file().name();
    while (const std::optional<std::string_view> line = text_.next_line()) {
      document.text = *line;
      document.number = document.line = text_.line() - 1;
      if (!trim(*line).empty()) return true;
      blank_lines_.add(document.line);
    }
    blank_lines_.report(document.file, options_);
    return false;
  }

  std::uint64_t bytes_read() const override { return text_.file().stored_position(); }

 private:
  TextReader text_;
  const ReadOptions& options_;
  Oddity blank_lines_{"skipped", "blank line"};
};

ReadOptions with_default_columns(ReadOptions options) {
  if (options.text.empty()) options.text = {"text"};
  options.label = label_column(options);
  if (options.id == no_id_column) options.id.clear();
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
    if (layout.label) document.label = trim((*row)[*layout.label]);
    if (layout.id) document.id = trim((*row)[*layout.id]);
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

std::string label_column(const ReadOptions& options) {
  return options.label.empty() && options.needs_labels ? "label" : options.label;
}

void join_text(std::string& text, std::string_view part) {
  if (!text.empty() && !part.empty()) text += ' ';
  text += part;
}

std::unique_ptr<DocumentReader> line_documents(TextReader text, const ReadOptions& options) {
  return std::make_unique<LineDocuments>(std::move(text), options);
}

std::unique_ptr<DocumentReader> table_documents(TextReader text, const ReadOptions& options) {
  return std::make_unique<TableDocuments>(std::move(text), options);
}

}  // namespace bowline
