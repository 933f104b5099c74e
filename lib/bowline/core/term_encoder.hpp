#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "bowline/core/chain.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// The fast way through a Chain: it gives the same tokens, as numbers. It remembers what became of
/// each distinct word, so the plugins see a word only once. Each thread needs its own.
class TermEncoder {
 public:
  explicit TermEncoder(const Chain& chain);
  TermEncoder(TermEncoder&& other) noexcept;
  TermEncoder& operator=(TermEncoder&& other) noexcept;
  ~TermEncoder();

  /// The tokens of `texts[index]`, as places in terms(). They are valid until the next call.
  std::span<const TermId> encode(const Strings& texts, std::size_t index);
  /// Each term met so far. It may also hold words that only went into longer terms.
  const Strings& terms() const;
  /// How many stages, from the first, have given any token so far.
  std::size_t productive_stages() const;

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace bowline
