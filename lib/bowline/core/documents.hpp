#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/strings.hpp"

namespace bowline {

/// The most bytes in one document. It keeps every count within a document in 32 bits.
inline constexpr std::size_t max_document_bytes = std::size_t{1} << 29;

/// A batch of this many bytes of text is worth a thread's while, and still fits its cache.
inline constexpr std::size_t batch_bytes = std::size_t{1} << 17;

/// A corpus, or a batch of one. Each list but `texts` is empty or has one entry a document.
struct Documents {
  /// The documents from `first` on, up to the next such entry, came from the file `name`.
  struct File {
    std::size_t first = 0;
    std::string name;
  };

  Strings texts;  ///< Valid UTF-8.
  Strings ids;
  Strings labels;
  std::vector<std::uint64_t> lines;  ///< The line of its file on which each document starts.
  std::vector<File> files;

  std::size_t size() const { return texts.size(); }
  /// The file that a document came from, or "" if that is not known.
  std::string_view file(std::size_t document) const;
  /// Adds a batch to the end.
  void append(const Documents& batch);
  /// As append(), for those who have no further use for the text. size() does not count these.
  void append_without_texts(const Documents& batch);
  void clear();
};

/// The ids of some documents. If they have none, they are numbered from 1.
Strings ids_of(const Documents& documents);

/// Documents that arrive in batches, so that a corpus need not fit in memory. It is read once.
class Source {
 public:
  /// Fills an empty batch with at least one document, or returns false at the end.
  using Reader = std::function<bool(Documents& batch)>;

  explicit Source(Reader reader) : reader_(std::move(reader)) {}
  // NOLINTBEGIN(google-explicit-constructor): so that `fit(texts)` reads as it should.
  /// Reads texts, which must outlive the source. Throws Error at invalid UTF-8.
  Source(const Strings& texts);
  /// Reads the texts, ids and labels of a corpus, which must outlive the source.
  Source(const Documents& corpus);
  /// These two keep what they are given.
  Source(Strings&& texts);
  Source(Documents&& corpus);
  // NOLINTEND(google-explicit-constructor)

  /// Replaces `batch` with the next one. Returns false at the end, and ever after.
  bool next(Documents& batch);

 private:
  Reader reader_;
};

/// Reads a whole source into memory.
Documents collect(Source source);

/// The same batches as `source`, each shown to `observer` on its way past.
Source observed(Source source, std::function<void(const Documents&)> observer);

}  // namespace bowline
