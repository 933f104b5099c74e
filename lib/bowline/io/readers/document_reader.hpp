#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/io/read_options.hpp"
#include "bowline/io/text_file.hpp"

/// @file
/// One reader for each kind of input. open_corpus() chooses among them, and checks what they give.

namespace bowline {

/// One document as its input gives it.
struct InputDocument {
  std::string_view text;
  std::string_view label;
  std::optional<std::string_view> id;  ///< From a column or a key, or else a path in a folder.
  std::uint64_t number = 0;            ///< Stands in for a missing id.
  std::string_view file;
  std::uint64_t line = 1;
};

/// The documents of one input.
class DocumentReader {
 public:
  virtual ~DocumentReader() = default;

  /// Updates `document` to the next one, whose views last until the next call. Returns false at
  /// the end.
  virtual bool next(InputDocument& document) = 0;
  /// How much of the input, as it is stored, has been read.
  virtual std::uint64_t bytes_read() const = 0;
};

/// As `--id`: there is no id column, so the documents are numbered.
inline constexpr std::string_view no_id_column = "none";

/// The column or key of the labels, or "" if none are to be read.
inline std::string label_column(const ReadOptions& options) {
  return options.label.empty() && options.needs_labels ? "label" : options.label;
}

/// Adds one of a document's several texts to the others.
inline void join_text(std::string& text, std::string_view part) {
  if (!text.empty() && !part.empty()) text += ' ';
  text += part;
}

// The options must outlive these readers.

std::unique_ptr<DocumentReader> line_documents(TextReader text, const ReadOptions& options);
std::unique_ptr<DocumentReader> table_documents(TextReader text, const ReadOptions& options);
std::unique_ptr<DocumentReader> json_documents(TextReader text, const ReadOptions& options);

/// The files below a folder, other than hidden ones.
struct Folder {
  /// Throws Error if any part cannot be listed.
  explicit Folder(const std::string& folder);

  std::string path;                        ///< It ends with a slash.
  std::vector<std::string> files;          ///< Relative to `path`, and sorted.
  std::vector<std::string> skipped_links;  ///< Broken, or to folders, which may form a loop.
  std::uint64_t bytes = 0;
};

/// The folder must outlive the reader too.
std::unique_ptr<DocumentReader> folder_documents(const Folder& folder, const ReadOptions& options);

}  // namespace bowline
