#include "bowline/core/engine/word_cache.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>

#include "bowline/core/error.hpp"

namespace bowline {
namespace {

/// Anything longer, such as a sentence of Chinese, hardly comes twice.
constexpr std::size_t longest_word = 64;

}  // namespace

/// A hash, then 0xFF, then the size. No short word has anything after an 0xFF but more of them.
KeyTable::Key WordCache::Word::hashed(std::string_view text) {
  if (text.size() > longest_word) return {0, 0xFF};
  return {XXH3_64bits(text.data(), text.size()),
          static_cast<std::uint32_t>(0xFF | text.size() << 8)};
}

/// Of two words with one hash, the later is simply never remembered.
WordCache::Entry WordCache::long_entry(std::size_t place, std::string_view word) const {
  Entry entry = absent;
  if (word == std::string_view(&long_words_[place + sizeof entry], word.size())) {
    std::memcpy(&entry, &long_words_[place], sizeof entry);
  }
  return entry;
}

WordCache::Entry WordCache::insert(const Word& word, std::span<const TermId> terms) {
  if (const Entry known = find(word); known != absent) return known;
  Entry entry = terms.empty() ? dropped : terms[0];
  if (terms.size() > 1) {
    if (lists_.size() >= max_terms) throw Error("a document has over two billion tokens; split it");
    entry = static_cast<Entry>(first_list + lists_.size());
    lists_.push_back(static_cast<TermId>(terms.size()));
    append_to(lists_, terms);
  }
  if (word.size_ <= short_word) {
    table_.insert(word.key_, entry);
  } else if (word.size_ <= longest_word && long_words_.size() < absent &&
             table_.find(word.key_) == absent) {
    table_.insert(word.key_, static_cast<std::uint32_t>(long_words_.size()));
    append_to(long_words_, std::bit_cast<std::array<char, sizeof entry>>(entry));
    append_to(long_words_, word.text());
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
