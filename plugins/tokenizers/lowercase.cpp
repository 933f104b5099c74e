#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Lowercase final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "lowercase",
        .summary = "Turns capitals into small letters, whatever the locale.",
        .advice =
            "Nearly always a gain, since a word at the start of a sentence is the same word. "
            "It also merges US with us, and Apple with apple.",
        .formula = "CAFÉ, Title → café, title",
        .options = {Option::choice("language", {"any", "turkish"},
                                   "Turkish pairs İ with i, and I with ı.")},
    };
  }

  explicit Lowercase(const Options& options)
      : language_(options.text("language") == "turkish" ? "tr" : "") {}

  Traits traits() const override { return {.scope = Scope::word}; }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view word : input) output.add(to_lower(word, language_));
  }

 private:
  const char* language_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Lowercase)
