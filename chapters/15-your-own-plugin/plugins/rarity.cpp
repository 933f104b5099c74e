#include <bowline/plugin.hpp>

using namespace bowline;

class Rarity final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "rarity",
        .summary = "A term's count, divided by the number of documents that have it.",
        .advice = "Like TF-IDF without the logarithm, so one rare word outweighs all the others.",
        .formula = "tf / df",
    };
  }

  std::vector<double> fit(const Statistics& corpus) const override {
    return corpus.for_each_term([](double df, double /*cf*/) { return 1 / df; });
  }

  void weigh(Row row) const override {
    for (Term& term : row.terms) term.weight = term.count * term.note("1/df", term.idf);
  }
};

BOWLINE_PLUGIN(Rarity)
