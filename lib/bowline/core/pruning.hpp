#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/tally.hpp"

namespace bowline {

/// A number of documents, given outright or as a share of the corpus.
class DocumentLimit {
 public:
  /// Reads "3" or "5%". Throws UsageError, which names `option`, at anything else.
  explicit DocumentLimit(std::string_view text, std::string_view option = "the limit");

  /// The limit in a corpus of this size. It is exact where it is whole: 7% of 100 is 7.
  double in_corpus_of(std::uint64_t documents) const;
  bool is_share() const { return is_share_; }
  /// As the constructor reads it.
  std::string text() const;

  bool operator==(const DocumentLimit&) const = default;

 private:
  double amount_ = 0;
  bool is_share_ = false;
};

/// Which terms a vocabulary keeps. The default keeps them all.
struct Pruning {
  std::optional<DocumentLimit> min_df = {};
  std::optional<DocumentLimit> max_df = {};
  /// Of the rest, so many with the highest counts; ties go to the first by code point.
  std::optional<std::size_t> max_terms = {};

  /// Throws UsageError if the limits could keep nothing in any corpus.
  void check() const;

  bool operator==(const Pruning&) const = default;
};

/// The terms to keep, ascending. A term that no document has is never kept.
/// Throws Error, which names the limit to blame, if there are none.
std::vector<TermId> terms_to_keep(const Tally& tally, const Pruning& pruning);

}  // namespace bowline
