#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "bowline/core/strings.hpp"

namespace bowline {

/// The pieces that text is cut into.
using Tokens = Strings;

/// How much a stage must see at once. A chain has its stages in this order.
enum class Scope : std::uint8_t {
  text,      ///< A splitter: it gets a whole document as its one input token.
  word,      ///< Treats each token on its own, so the engine runs it once a distinct word.
  sequence,  ///< Looks at neighbours, so it gets all the tokens of a document.
};

/// A splitter's promise that it treats the ASCII characters not named here as mere gaps: cutting
/// the text at them first would not change the tokens. The engine then finds the pieces with
/// vector instructions, and shows the splitter each distinct piece once.
struct Alphabet {
  bool (*in_word)(char ascii) = nullptr;  ///< Whether the character can matter anywhere.
  std::string_view inner = {};            ///< These matter only between other characters.
};

/// A sequence stage's promise that it gives each run of `min` to `max` tokens joined by spaces,
/// the shorter runs first. The engine then joins numbers instead of strings.
struct Ngrams {
  std::size_t min = 1;
  std::size_t max = 1;
};

/// One stage on the way from text to terms. It is immutable, and many threads may share it.
class Tokenizer {
 public:
  /// What the engine needs to know about a stage.
  struct Traits {
    Scope scope = Scope::word;
    bool cuts_words = false;         ///< Its tokens are only parts of words.
    bool needs_whole_words = false;  ///< It must not follow a stage that cuts words.
    bool removes_accents = false;    ///< Its tokens may have lost their accents.
    bool needs_accents = false;      ///< It must not follow a stage that removes them.
    std::optional<Alphabet> alphabet = {};
    std::optional<Ngrams> ngrams = {};
  };

  virtual ~Tokenizer() = default;

  virtual Traits traits() const = 0;
  /// Adds to `output` the tokens that `input` turns into. Both are valid UTF-8; no token is empty.
  virtual void tokenize(const Tokens& input, Tokens& output) const = 0;
};

}  // namespace bowline
