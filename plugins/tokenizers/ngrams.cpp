#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class WordNgrams final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "ngrams",
        .summary = "Every run of min to max neighbouring tokens, joined by one space.",
        .advice =
            "It keeps a little of the word order, so that 'not good' is a term. The "
            "vocabulary grows about tenfold with pairs; --min-df 2 removes most of that.",
        .formula = "not, very, good → not, very, good, not very, very good",
        .options = {Option::integer("min", 1, {1, 16}, "The fewest tokens in a run."),
                    Option::integer("max", 2, {1, 16}, "The most tokens in a run.")},
    };
  }

  explicit WordNgrams(const Options& options)
      : min_(options.integer("min")), max_(options.integer("max")) {
    if (min_ > max_) throw UsageError("min is above max; raise max as well");
  }

  Traits traits() const override {
    return {.scope = Scope::sequence, .ngrams = Ngrams{min_, max_}};
  }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (std::size_t n = min_; n <= max_; ++n) {
      for (std::size_t first = 0; first + n <= input.size(); ++first) {
        output.add(input[first]);
        for (std::size_t next = first + 1; next < first + n; ++next) {
          output.extend_last(" ");
          output.extend_last(input[next]);
        }
      }
    }
  }

 private:
  std::size_t min_;
  std::size_t max_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::WordNgrams)
