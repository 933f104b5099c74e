#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "bowline/core/buffer.hpp"
#include "bowline/core/chain.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// The tokens of some texts, as numbers.
struct EncodedTexts {
  Buffer<TermId> tokens;           ///< Those of one text after those of another.
  Buffer<std::size_t> offsets{0};  ///< Where each text's start, and then where the last one's end.

  std::size_t size() const { return offsets.size() - 1; }
  std::span<const TermId> operator[](std::size_t text) const {
    return std::span(tokens).subspan(offsets[text], offsets[text + 1] - offsets[text]);
  }
  void end_text() { offsets.push_back(tokens.size()); }
  void clear() {
    tokens.clear();
    offsets.resize(1);
  }
};

/// The fast way through a Chain: it gives the same tokens, as numbers. It remembers what became of
/// each distinct word, so the plugins see a word only once. Each thread needs its own.
class TermEncoder {
 public:
  explicit TermEncoder(const Chain& chain);
  TermEncoder(TermEncoder&& other) noexcept;
  TermEncoder& operator=(TermEncoder&& other) noexcept;
  ~TermEncoder();

  /// The tokens of each text, as places in terms(). They are valid until the next call.
  const EncodedTexts& encode(const Strings& texts);
  /// Each term met so far. It may also hold words that only went into longer terms.
  const Strings& terms() const;
  /// How many stages, from the first, have given any token so far.
  std::size_t productive_stages() const;

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

/// Throws an Error that names the stage at which a corpus lost its last token, if there is one.
/// @param productive_stages The most that any of the corpus's encoders reports.
void require_terms(const Chain& chain, std::size_t productive_stages);

}  // namespace bowline
