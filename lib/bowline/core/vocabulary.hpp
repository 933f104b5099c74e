#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/strings.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// How terms get their numbers: by code point, or as the corpus first uses them.
enum class Order : std::uint8_t { sorted, first_seen };

/// "sorted" or "first-seen".
inline std::string name_of(Order order) { return order == Order::sorted ? "sorted" : "first-seen"; }

/// Distinct terms, numbered from 0. It is immutable, cheap to copy and safe to share.
class Vocabulary {
 public:
  /// Numbers distinct terms in the order given.
  explicit Vocabulary(Strings terms);
  Vocabulary() : Vocabulary(Strings()) {}

  std::size_t size() const { return terms().size(); }
  std::string_view operator[](TermId term) const { return terms()[term]; }
  const Strings& terms() const;
  /// A term's number, or no_term.
  TermId find(std::string_view term) const;
  /// The same for many terms, and faster: makes `numbers` as long as `terms`, by adding the number
  /// of each term that it does not reach yet.
  void find_rest(const Strings& terms, std::vector<TermId>& numbers) const;

 private:
  struct Contents;
  std::shared_ptr<Contents> contents_;
};

}  // namespace bowline
