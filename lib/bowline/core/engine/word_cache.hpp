#pragma once

#include <array>
#include <boost/endian/conversion.hpp>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "bowline/core/engine/key_table.hpp"
#include "bowline/core/engine/term_table.hpp"

namespace bowline {

/// Remembers the terms that each word turned into.
class WordCache {
 public:
  /// What became of a word: its one term, or a number above all terms for none or for several.
  using Entry = std::uint32_t;
  static constexpr Entry absent = KeyTable::absent;

  /// A word that lies in a Strings, ready to be looked up.
  class Word {
   public:
    Word() = default;
    explicit Word(std::string_view text)
        : start_(text.data()),
          size_(text.size()),
          key_(size_ <= short_word ? padded() : hashed(text)) {}

    std::string_view text() const { return {start_, size_}; }

   private:
    friend WordCache;

    /// A short word is its own key, filled up with 0xFF, which UTF-8 never has.
    KeyTable::Key padded() const {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(start_);
      const std::uint8_t* filler = fillers.data() + short_word - size_;
      using boost::endian::load_little_u32, boost::endian::load_little_u64;
      return {load_little_u64(bytes) | load_little_u64(filler),
              load_little_u32(bytes + 8) | load_little_u32(filler + 8)};
    }
    static KeyTable::Key hashed(std::string_view text);

    const char* start_;
    std::size_t size_;
    KeyTable::Key key_;
  };

  void prefetch(const Word& word) const { table_.prefetch(word.key_); }

  Entry find(const Word& word) const {
    const std::uint32_t value = table_.find(word.key_);
    return word.size_ <= short_word || value == absent ? value : long_entry(value, word.text());
  }

  /// Remembers a word's terms, and returns its entry.
  Entry insert(const Word& word, std::span<const TermId> terms);

  /// Adds the terms of some entries to `terms`.
  void append_terms(std::span<const Entry> entries, Buffer<TermId>& terms) const;

  /// Roughly the memory in use.
  std::size_t bytes() const {
    return table_.bytes() + long_words_.size() + (sizeof(TermId) * lists_.size());
  }

 private:
  static constexpr Entry dropped = max_terms + 1;
  static constexpr Entry first_list = dropped + 1;
  static constexpr std::size_t short_word = 12;
  static constexpr auto fillers = [] {
    std::array<std::uint8_t, 2 * short_word> bytes = {};
    std::fill(bytes.begin() + short_word, bytes.end(), 0xFF);
    return bytes;
  }();

  Entry long_entry(std::size_t place, std::string_view word) const;

  KeyTable table_;  // From a short word to its entry, and from a long one to its place below.
  Buffer<char> long_words_;  // Each is its entry, then its bytes.
  Buffer<TermId> lists_;     // Each is its size, then its terms.
};

}  // namespace bowline
