#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

constexpr char32_t soft_hyphen = 0xAD, non_joiner = 0x200C, joiner = 0x200D, emoji_style = 0xFE0F;

bool is_in(char32_t c, std::uint32_t categories) { return (U_GET_GC_MASK(c) & categories) != 0; }
bool has(char32_t c, UProperty property) { return u_hasBinaryProperty(c, property) != 0; }

bool is_letter(char32_t c) {
  return c < 0x80 ? is_ascii_letter(c) : is_in(c, U_GC_L_MASK | U_GC_M_MASK);
}
bool is_digit(char32_t c) { return c < 0x80 ? is_ascii_digit(c) : is_in(c, U_GC_N_MASK); }
bool is_mark(char32_t c) { return c >= 0x80 && is_in(c, U_GC_M_MASK); }
bool is_flag_half(char32_t c) { return has(c, UCHAR_REGIONAL_INDICATOR); }
bool is_emoji(char32_t c) {
  return c >= 0x80 && has(c, UCHAR_EMOJI) && c != U'©' && c != U'®' && c != U'™';
}

/// Whether a character belongs to a script that is written without spaces.
bool needs_dictionary(char32_t c) {
  if (c < U'ก') return false;  // Thai is the first.
  return has(c, UCHAR_IDEOGRAPHIC) || uscript_hasScript(c, USCRIPT_HIRAGANA) != 0 ||
         uscript_hasScript(c, USCRIPT_KATAKANA) != 0 ||
         u_getIntPropertyValue(c, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

void cut_by_dictionary(std::string_view run, Tokens& output) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  const icu::LocalUTextPointer text(utext_openUTF8(nullptr, run.data(), run.size(), &status));
  if (breaks) breaks->setText(text.getAlias(), status);
  if (!breaks || U_FAILURE(status)) throw Error("ICU cannot load its dictionaries of words");
  for (int start = 0, end = 0; (end = breaks->next()) != icu::BreakIterator::DONE; start = end) {
    std::size_t position = start;
    const char32_t first = next_character(run, position);
    if (is_letter(first) || is_digit(first)) output.add(run.substr(start, end - start));
  }
}

/// Walks through a text, and sees one character ahead.
class Splitter {
 public:
  explicit Splitter(std::string_view text) : text_(text) { advance(), advance(); }

  void split(Tokens& output) {
    while (start_ < text_.size()) {
      if ((is_letter(current_) && !is_mark(current_)) || is_digit(current_)) {
        read_word(output);
      } else if (is_emoji(current_)) {
        read_emoji(output);
      } else {
        advance();
      }
    }
  }

 private:
  void read_word(Tokens& output) {
    std::string word;
    bool unspaced = false;
    for (; is_letter(current_) || is_digit(current_) || joins(); advance()) {
      unspaced = unspaced || needs_dictionary(current_);
      if (current_ == U'’') {
        word += '\'';
      } else if (current_ != soft_hyphen) {
        for (std::size_t i = start_; i < end_; ++i) word += text_[i];
      }
    }
    unspaced ? cut_by_dictionary(word, output) : output.add(word);
  }

  /// Whether the current character stays inside a word because of its neighbours.
  bool joins() const {
    if (current_ == '.' || current_ == ',') return is_digit(previous_) && is_digit(next_);
    const bool may_join = current_ == '\'' || current_ == U'’' || current_ == soft_hyphen ||
                          current_ == non_joiner || current_ == joiner;
    return may_join && is_letter(previous_) && is_letter(next_);
  }

  /// One picture: a flag, or emoji with their skin tones, styles and tags, and joiners between.
  void read_emoji(Tokens& output) {
    const std::size_t first = start_;
    if (is_flag_half(current_) && is_flag_half(next_)) advance();
    advance();
    while (true) {
      if (current_ == joiner && is_emoji(next_)) {
        advance();
      } else if (current_ != emoji_style && !has(current_, UCHAR_EMOJI_MODIFIER) &&
                 ublock_getCode(current_) != UBLOCK_TAGS) {
        break;
      }
      advance();
    }
    output.add(text_.substr(first, start_ - first));
  }

  void advance() {
    previous_ = current_;
    current_ = next_;
    start_ = end_;
    end_ = next_end_;
    next_ = next_end_ < text_.size() ? next_character(text_, next_end_) : 0;
  }

  std::string_view text_;
  char32_t previous_ = 0, current_ = 0, next_ = 0;
  std::size_t start_ = 0, end_ = 0, next_end_ = 0;  // The bytes of the current and the next.
};

class Words final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "words",
        .summary = "Runs of letters, marks and digits in any script, and emoji. Keeps case.",
        .advice =
            "The right splitter for most text. An apostrophe between letters and a . or , "
            "between digits stay inside, accents are composed (NFC), and dictionaries cut "
            "Chinese, Japanese, Thai and other scripts that have no spaces.",
        .formula = "\"It’s 3.5 km, plan B!\" → It's, 3.5, km, plan, B",
    };
  }

  Traits traits() const override {
    const auto in_word = [](char c) { return is_ascii_letter(c) || is_ascii_digit(c); };
    return {.scope = Scope::text, .alphabet = Alphabet{in_word, /*inner=*/"'.,"}};
  }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view text : input) Splitter(compose(text)).split(output);
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Words)
