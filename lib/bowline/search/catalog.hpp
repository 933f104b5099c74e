#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "bowline/core/documents.hpp"
#include "bowline/io/container.hpp"

namespace bowline {

/// The documents of a search engine and where they came from: a view of a Collection, or of the
/// same lists in a saved index. Each list has one entry a document, but `labels` may be empty.
struct Catalog {
  StringsView texts;
  StringsView ids;
  StringsView labels;
  std::span<const std::uint64_t> lines;  ///< 0 where that is not known.
  StringsView files;                     ///< One entry a file.
  std::span<const std::uint64_t> file_starts;

  std::size_t size() const { return texts.size(); }
  /// The file that a document came from, or "" if that is not known.
  std::string_view file(std::size_t document) const;
};

/// The owner of a Catalog's lists. Documents without ids are numbered from 1.
class Collection {
 public:
  explicit Collection(Documents documents);

  Catalog catalog() const;
  const Documents& documents() const { return documents_; }

 private:
  Documents documents_;
  Strings files_;
  std::vector<std::uint64_t> file_starts_;
};

}  // namespace bowline
