#include <unicode/uchar.h>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Whitespace final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "whitespace",
        .summary = "Splits at white space and changes nothing.",
        .advice =
            "Choose it for text that is already tokenized, or for codes and tags. "
            "In prose, punctuation sticks to the words.",
        .formula = "\"An electric type.\" → An, electric, type.",
    };
  }

  Traits traits() const override {
    return {.scope = Scope::text, .alphabet = Alphabet{[](char c) { return !is_space(c); }}};
  }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view text : input) {
      for_each_run(
          text, [](char32_t c) { return !is_space(c); },
          [&](std::string_view run, std::size_t /*characters*/) { output.add(run); });
    }
  }

 private:
  static bool is_space(char32_t c) { return u_isUWhiteSpace(static_cast<UChar32>(c)) != 0; }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Whitespace)
