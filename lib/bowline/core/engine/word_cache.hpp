#pragma once

#include <array>
#include <boost/endian/conversion.hpp>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "bowline/core/engine/key_table.hpp"
#include "bowline/core/engine/term_table.hpp"

namespace bowline {

/// Remembers the terms that each word turned into.
class WordCache {
 public:
  /// A word's one term if it is below `dropped`; otherwise one of the constants, or a list().
  using Entry = std::uint32_t;
  static constexpr Entry dropped = max_terms + 1;  ///< The word gave no term.
  static constexpr Entry absent = KeyTable::absent;

  /// A word of up to this many bytes is its own key.
  static constexpr std::size_t short_word = 12;
  /// Anything longer, such as a sentence of Chinese, hardly comes twice.
  static constexpr std::size_t longest_word = 64;

  /// The first bytes of a word that lies in a Strings, filled up with 0xFF, which UTF-8 never has.
  static KeyTable::Key key_of(const char* word, std::size_t size) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(word);
    const std::uint8_t* filler = fillers.data() + short_word - std::min(size, short_word);
    using boost::endian::load_little_u32, boost::endian::load_little_u64;
    return {load_little_u64(bytes) | load_little_u64(filler),
            load_little_u32(bytes + 8) | load_little_u32(filler + 8)};
  }

  void prefetch(KeyTable::Key key) const { short_words_.prefetch(key); }

  Entry find(std::string_view word, KeyTable::Key key) const {
    if (word.size() <= short_word) [[likely]]
      return short_words_.find(key);
    const TermId id = long_words_.find(word);
    return id == no_term ? absent : long_entries_[id];
  }

  /// The terms of a word that gave several.
  std::span<const TermId> list(Entry entry) const {
    const TermId* size = &lists_[entry - dropped - 1];
    return {size + 1, *size};
  }

  /// Adds a word that is absent.
  void insert(std::string_view word, KeyTable::Key key, std::span<const TermId> terms) {
    if (word.size() > longest_word) return;
    Entry entry = terms.empty() ? dropped : terms[0];
    if (terms.size() > 1) {
      if (lists_.size() >= max_terms) return;
      entry = static_cast<Entry>(dropped + 1 + lists_.size());
      lists_.push_back(static_cast<TermId>(terms.size()));
      append_to(lists_, terms);
    }
    if (word.size() <= short_word) {
      short_words_.insert(key, entry);
    } else {
      long_words_.intern(word);
      long_entries_.push_back(entry);
    }
  }

  /// Roughly the memory in use.
  std::size_t bytes() const {
    return short_words_.bytes() + (longest_word * long_entries_.size()) +
           (sizeof(TermId) * lists_.size());
  }

 private:
  static constexpr auto fillers = [] {
    std::array<std::uint8_t, 2 * short_word> bytes = {};
    std::fill(bytes.begin() + short_word, bytes.end(), 0xFF);
    return bytes;
  }();

  KeyTable short_words_;
  TermTable long_words_;
  std::vector<Entry> long_entries_;
  Buffer<TermId> lists_;  // Each is its size, then its terms.
};

}  // namespace bowline
