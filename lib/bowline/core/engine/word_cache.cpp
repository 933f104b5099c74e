#include "bowline/core/engine/word_cache.hpp"

#include "bowline/core/error.hpp"

namespace bowline {

WordCache::Entry WordCache::insert(const Word& word, std::span<const TermId> terms) {
  if (const Entry known = find(word); known != absent) return known;
  Entry entry = terms.empty() ? dropped : terms[0];
  if (terms.size() > 1) {
    if (lists_.size() >= max_terms) throw Error("a document has over two billion tokens; split it");
    entry = static_cast<Entry>(first_list + lists_.size());
    lists_.push_back(static_cast<TermId>(terms.size()));
    append_to(lists_, terms);
  }
  // Anything longer, such as a sentence of Chinese, hardly comes twice.
  constexpr std::size_t longest_word = 64;
  if (word.size_ <= short_word) {
    short_words_.insert(word.key_, entry);
  } else if (word.size_ <= longest_word) {
    long_words_.intern(word.text());
    long_entries_.push_back(entry);
  }
  return entry;
}

void WordCache::append_terms(std::span<const Entry> entries, Buffer<TermId>& terms) const {
  std::size_t size = terms.size();
  terms.resize(size + entries.size());
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i] < first_list) [[likely]] {
      terms[size] = entries[i];
      size += static_cast<std::size_t>(entries[i] != dropped);
    } else {
      const TermId* list = &lists_[entries[i] - first_list];
      terms.resize(size + list[0] + entries.size() - i);
      std::copy_n(list + 1, list[0], &terms[size]);
      size += list[0];
    }
  }
  terms.resize(size);
}

}  // namespace bowline
