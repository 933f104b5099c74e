#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Unaccent final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "unaccent",
        .summary = "Removes the marks from Latin and Greek letters.",
        .advice =
            "Choose it when people type the same word with and without accents. Other "
            "scripts keep their marks, which are part of the spelling. Put it after "
            "stopwords and stem, whose lists and rules have accents.",
        .formula = "crème, がっこう → creme, がっこう",
    };
  }

  Traits traits() const override { return {.scope = Scope::word, .removes_accents = true}; }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view word : input) output.add(compose(without_marks(decompose(word))));
  }

 private:
  static std::string without_marks(std::string_view word) {
    std::string kept;
    bool after_latin_or_greek = false;
    for (std::size_t start = 0, end = 0; start < word.size(); start = end) {
      const auto c = static_cast<UChar32>(next_character(word, end));
      const bool is_mark = (U_GET_GC_MASK(c) & U_GC_M_MASK) != 0;
      if (is_mark && after_latin_or_greek) continue;
      kept += word.substr(start, end - start);
      UErrorCode status = U_ZERO_ERROR;
      const UScriptCode script = uscript_getScript(c, &status);
      after_latin_or_greek = script == USCRIPT_LATIN || script == USCRIPT_GREEK;
    }
    return kept;
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Unaccent)
