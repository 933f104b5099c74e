#include <utility>

#include "bowline/io/readers/document_reader.hpp"
#include "bowline/io/readers/messages.hpp"
#include "bowline/io/readers/spaces.hpp"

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
      if (!trim_spaces(*line).empty()) return true;
      blank_lines_.add(document.line);
    }
    blank_lines_.report(document.file, options_);
    return false;
  }

  std::uint64_t bytes_read() const override { return text_.file().stored_position(); }

 private:
  TextReader text_;
  const ReadOptions& options_;
  LineTally blank_lines_{"skipped", "blank line"};
};

}  // namespace

std::unique_ptr<DocumentReader> line_documents(TextReader text, const ReadOptions& options) {
  return std::make_unique<LineDocuments>(std::move(text), options);
}

}  // namespace bowline
