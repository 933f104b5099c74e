#include <unicode/regex.h>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Regex final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "regex",
        .summary = "Every match of a regular expression, in ICU's syntax.",
        .advice =
            "Choose it for tokens with a shape of their own, such as hashtags or part "
            "numbers. It keeps case, and is the slowest splitter. A pattern may take ten "
            "million steps on a document, and a hundred more for each byte.",
        .formula = "with pattern=\"#\\w+\": \"new #tea #sale\" → #tea, #sale",
        .options = {Option::text("pattern", "\\w+", "What a token looks like.")},
    };
  }

  explicit Regex(const Options& options) : source_(options.text("pattern")) {
    if (source_.size() > longest_pattern) throw UsageError("the pattern is over 65,536 bytes long");
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    pattern_.reset(
        icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(source_), place, status));
    if (U_FAILURE(status)) {
      throw UsageError("the pattern '" + source_ + "' is wrong near character " +
                       std::to_string(place.offset) + " (" + u_errorName(status) + ")");
    }
  }

  Traits traits() const override { return {.scope = Scope::text}; }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view text : input) find_all(text, output);
  }

 private:
  static constexpr std::size_t longest_pattern = 65536;

  void find_all(std::string_view text, Tokens& output) const {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer utf8(utext_openUTF8(nullptr, text.data(), text.size(), &status));
    const std::unique_ptr<icu::RegexMatcher> matcher(pattern_->matcher(status));
    if (U_FAILURE(status)) throw std::bad_alloc();
    matcher->reset(utf8.getAlias());
    // ICU counts time in units of 10,000 steps, so the limit is the same on every machine.
    matcher->setTimeLimit(static_cast<int>(1000 + (text.size() / 100)), status);
    while (matcher->find(status) != 0) {
      const int start = matcher->start(status);
      const int end = matcher->end(status);
      if (end > start) output.add(text.substr(start, end - start));
    }
    if (U_FAILURE(status)) {
      throw Error("the pattern '" + source_ + "' takes too long on a document (" +
                  u_errorName(status) + "); avoid repeats inside repeats, such as (a+)+");
    }
  }

  std::string source_;
  std::unique_ptr<icu::RegexPattern> pattern_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Regex)
