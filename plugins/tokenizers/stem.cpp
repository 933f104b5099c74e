#include <libstemmer.h>

#include <map>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Stem final : public Tokenizer {
 public:
  static Manual manual() {
    std::vector<std::string> languages = {"english"};
    for (const char** name = sb_stemmer_list(); *name != nullptr; ++name) {
      if (*name != languages[0]) languages.emplace_back(*name);
    }
    return {
        .name = "stem",
        .summary = "Cuts endings off by Snowball's rules, so that a word's forms become one term.",
        .advice =
            "Usually the largest gain for search. A stem need not be a word, and unrelated "
            "words can share one: universe and university are both univers. "
            "It expects lower case.",
        .formula = "running, runs, studies → run, run, studi",
        .options = {Option::choice("language", languages, "Whose rules to use.")},
    };
  }

  explicit Stem(const Options& options) : language_(options.text("language")) {}

  Traits traits() const override {
    return {.scope = Scope::word, .cuts_words = true, .needs_whole_words = true};
  }

  void tokenize(const Tokens& input, Tokens& output) const override {
    sb_stemmer* stemmer = this_threads_stemmer();
    for (const std::string_view word : input) {
      const sb_symbol* stem = sb_stemmer_stem(
          stemmer, reinterpret_cast<const sb_symbol*>(word.data()), static_cast<int>(word.size()));
      if (stem == nullptr) throw std::bad_alloc();
      const std::size_t size = sb_stemmer_length(stemmer);
      output.add(size == 0 ? word : std::string_view(reinterpret_cast<const char*>(stem), size));
    }
  }

 private:
  /// A stemmer works in a buffer of its own, so threads cannot share one.
  sb_stemmer* this_threads_stemmer() const {
    thread_local std::map<std::string, std::shared_ptr<sb_stemmer>> stemmers;
    std::shared_ptr<sb_stemmer>& stemmer = stemmers[language_];
    if (!stemmer) stemmer.reset(sb_stemmer_new(language_.c_str(), "UTF_8"), sb_stemmer_delete);
    if (!stemmer) throw std::bad_alloc();
    return stemmer.get();
  }

  std::string language_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Stem)
