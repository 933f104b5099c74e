#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/chain.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/core/vocabulary.hpp"
#include "bowline/io/temporary_file.hpp"

namespace bowline {

/// A corpus as one long row of word numbers, which can be read again and again. The row lies in a
/// temporary file under TMPDIR, four bytes a token, so only the words take memory.
class TokenSpool {
 public:
  /// Follows the last token of each document.
  static constexpr TermId document_end = no_term - 1;

  /// Reads and counts a source on all threads; nothing depends on how many there are.
  /// Throws Error if no word occurs `min_count` times, or if the temporary folder is full.
  TokenSpool(const Chain& tokenizer, Source source, std::uint64_t min_count);

  /// The words that occur often enough, the commonest first and ties by code point.
  const Vocabulary& words() const { return words_; }
  const std::vector<std::uint64_t>& counts() const { return counts_; }
  /// The length of the row.
  std::uint64_t size() const { return size_; }
  /// Fills `tokens` from the place `first` of the row on. A word that is too rare is no_term.
  /// Many threads may read at once.
  void read(std::uint64_t first, std::span<TermId> tokens) const;

 private:
  /// The row up to `end` is in the numbers of one worker, as it was written before all were known.
  struct Stretch {
    std::uint64_t end = 0;
    std::size_t worker = 0;
  };

  void append(std::span<const TermId> tokens, std::size_t worker);

  TemporaryFile file_;
  std::uint64_t size_ = 0;
  std::vector<Stretch> stretches_;
  std::vector<std::vector<TermId>> words_of_worker_;
  Vocabulary words_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace bowline
