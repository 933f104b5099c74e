#pragma once

#include <span>
#include <string>
#include <string_view>

#include "bowline/core/engine/key_table.hpp"
#include "bowline/core/engine/term_table.hpp"
#include "bowline/core/tokenizer.hpp"

namespace bowline {

/// Makes n-grams of numbers. Each is found by two of them, those of its first n - 1 words and of
/// its last, so it is spelt out only once.
class NgramJoiner {
 public:
  /// @param table Numbers the words and the n-grams alike. It must outlive the joiner.
  NgramJoiner(Ngrams lengths, TermTable& table) : lengths_(lengths), table_(table) {}

  /// Must be shown the spelling of words before the table numbers them.
  void expect(std::string_view words);
  /// Adds the n-grams of one text to `ngrams`.
  void join(std::span<const TermId> words, Buffer<TermId>& ngrams);

 private:
  void extend_runs(std::span<const TermId> next_words);
  TermId number(TermId run, TermId word);

  Ngrams lengths_;
  TermTable& table_;
  KeyTable pairs_;
  bool words_have_spaces_ = false;
  Buffer<TermId> runs_;
  std::string spelling_;
};

}  // namespace bowline
