#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Chars final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "chars",
        .summary = "Every run of min to max characters in each word, padded with a space.",
        .advice =
            "Choose it for names, misspellings and short texts: words that look alike share "
            "most of their terms. After whitespace,lowercase it is scikit-learn's char_wb.",
        .formula = "with min=3:max=3: tea → \" te\", \"tea\", \"ea \"",
        .options = {Option::integer("min", 2, {1, 16}, "The fewest characters in a run."),
                    Option::integer("max", 5, {1, 16}, "The most characters in a run.")},
    };
  }

  explicit Chars(const Options& options)
      : min_(options.integer("min")), max_(options.integer("max")) {
    if (min_ > max_) throw UsageError("min is above max; change both");
  }

  Traits traits() const override { return {.scope = Scope::word, .cuts_words = true}; }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view word : input) add_runs(std::string(" ").append(word) + ' ', output);
  }

 private:
  void add_runs(std::string_view padded, Tokens& output) const {
    for (std::size_t n = min_; n <= max_; ++n) {
      std::size_t start = 0;
      std::size_t end = 0;
      for (std::size_t i = 0; i < n && end < padded.size(); ++i) next_character(padded, end);
      output.add(padded.substr(0, end));
      if (end == padded.size()) return;  // A short word counts once, not once for each longer n.
      while (end < padded.size()) {
        next_character(padded, start);
        next_character(padded, end);
        output.add(padded.substr(start, end - start));
      }
    }
  }

  std::size_t min_;
  std::size_t max_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Chars)
