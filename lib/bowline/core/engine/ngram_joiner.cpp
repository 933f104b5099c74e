#include "bowline/core/engine/ngram_joiner.hpp"

#include <algorithm>

namespace bowline {

void NgramJoiner::expect(std::string_view words) {
  if (words_have_spaces_ || words.find(' ') == std::string_view::npos) return;
  words_have_spaces_ = true;
  table_.index_all();
}

void NgramJoiner::join(std::span<const TermId> words, Buffer<TermId>& ngrams) {
  runs_.clear();
  append_to(runs_, words);
  for (std::size_t n = 1; n <= std::min(lengths_.max, words.size()); ++n) {
    if (n > 1) extend_runs(words.subspan(n - 1));
    if (n >= lengths_.min) append_to(ngrams, runs_);
  }
}

void NgramJoiner::extend_runs(std::span<const TermId> next_words) {
  // So many slots are fetched ahead of their look-ups, which then wait for memory together.
  constexpr std::size_t lookahead = 128;
  runs_.pop_back();
  for (std::size_t first = 0; first < runs_.size(); first += lookahead) {
    const std::size_t last = std::min(first + lookahead, runs_.size());
    for (std::size_t i = first; i < last; ++i) pairs_.prefetch({runs_[i], next_words[i]});
    for (std::size_t i = first; i < last; ++i) runs_[i] = number(runs_[i], next_words[i]);
  }
}

TermId NgramJoiner::number(TermId run, TermId word) {
  const KeyTable::Key key(run, word);
  if (const TermId known = pairs_.find(key); known != KeyTable::absent) return known;
  spelling_.assign(table_.terms()[run]).append(1, ' ').append(table_.terms()[word]);
  // Only if a word has a space can a new pair spell a term that is already there.
  const TermId id = words_have_spaces_ ? table_.intern(spelling_) : table_.add_unindexed(spelling_);
  pairs_.insert(key, id);
  return id;
}

}  // namespace bowline
