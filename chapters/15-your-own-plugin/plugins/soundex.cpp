#include <bowline/plugin.hpp>

using namespace bowline;

class Soundex final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "soundex",
        .summary = "Replaces each English word by a code for its sound.",
        .advice = "Choose it for names that people spell by ear. Many words share a code.",
        .formula = "Robert, Rupert → R163, R163",
        .options = {Option::integer("digits", 3, {1, 9}, "How many digits follow the letter.")},
    };
  }

  explicit Soundex(const Options& options) : size_(1 + options.integer("digits")) {}

  Traits traits() const override { return {.scope = Scope::word, .cuts_words = true}; }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view word : input) {
      const bool is_english = std::all_of(word.begin(), word.end(), is_ascii_letter);
      output.add(is_english ? code_of(to_lower(word)) : word);
    }
  }

 private:
  std::string code_of(const std::string& word) const {
    //                                   abcdefghijklmnopqrstuvwxyz
    constexpr std::string_view sounds = "0123012-02245501262301-202";
    std::string code(1, static_cast<char>(word[0] - 'a' + 'A'));
    char previous = sounds[word[0] - 'a'];
    for (const char letter : word) {
      const char sound = sounds[letter - 'a'];
      if (sound == '-') continue;  // h and w do not even keep two sounds apart.
      if (sound != '0' && sound != previous) code += sound;
      previous = sound;
    }
    code.resize(size_, '0');
    return code;
  }

  std::size_t size_;
};

BOWLINE_PLUGIN(Soundex)
