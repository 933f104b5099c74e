#include <unicode/uchar.h>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Sklearn final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "sklearn",
        .summary = "Exactly scikit-learn's default: runs of two or more letters, digits or _.",
        .advice =
            "Choose it to get scikit-learn's numbers. Like scikit-learn, it loses one-letter "
            "words, and breaks words that are written with marks, as Hindi is.",
        .formula = "\"Vitamin C isn't\" → vitamin, isn",
        .options = {Option::choice("lowercase", {"true", "false"}, "Lower-case the text first.")},
    };
  }

  explicit Sklearn(const Options& options) : lowercase_(options.text("lowercase") == "true") {}

  Traits traits() const override {
    // Lower-casing looks past the inner characters to decide whether a Σ ends its word.
    return {.scope = Scope::text,
            .alphabet = Alphabet{[](char c) { return in_word(c); }, /*inner=*/"'.:^`"}};
  }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view text : input) {
      if (lowercase_) {
        split(to_lower(text), output);
      } else {
        split(text, output);
      }
    }
  }

 private:
  static bool in_word(char32_t c) {
    if (c < 0x80) return is_ascii_letter(c) || is_ascii_digit(c) || c == '_';
    return (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_N_MASK)) != 0;
  }

  static void split(std::string_view text, Tokens& output) {
    for_each_run(text, in_word, [&](std::string_view run, std::size_t characters) {
      if (characters >= 2) output.add(run);
    });
  }

  bool lowercase_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Sklearn)
