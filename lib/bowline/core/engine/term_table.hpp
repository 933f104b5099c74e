#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "bowline/core/buffer.hpp"
#include "bowline/core/strings.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// The most terms that a corpus may have. The engine keeps a number's top bit for itself.
inline constexpr std::size_t max_terms = (std::size_t{1} << 31) - 2;

/// Numbers distinct strings in the order that they come, and finds them again by hash.
class TermTable {
 public:
  /// Starts with these, which find() overlooks until index_all() is called.
  explicit TermTable(Strings terms = {}) : terms_(std::move(terms)) {}

  /// Starts to fetch what find() or intern() will need for this string.
  void prefetch(std::string_view term) const;
  /// A string's number, or no_term.
  TermId find(std::string_view term) const;
  /// A string's number, which is the next free one if the string is new.
  TermId intern(std::string_view term);
  /// Numbers a string that is known to be new, without the cost of making it findable.
  TermId add_unindexed(std::string_view term);
  /// Makes every string findable.
  void index_all();

  const Strings& terms() const { return terms_; }

 private:
  struct Slot {
    std::uint32_t hash;
    TermId id;
  };

  std::size_t slot_of(std::string_view term, std::uint32_t hash) const;
  void rebuild(const Buffer<Slot>& entries, std::size_t count);

  Strings terms_;
  Buffer<Slot> slots_ = Buffer<Slot>(64, Slot{0, no_term});  // A power of two, at most half full.
  std::size_t indexed_ = 0;
};

}  // namespace bowline
