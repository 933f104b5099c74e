#include <cmath>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Dfr final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "dfr",
        .summary = "Divergence from randomness: how unlikely a term's count would be by chance.",
        .advice =
            "A rival to bm25 that favours terms which come in bursts, as topic words do. "
            "A query's weight is its count, so use it with dot.",
        .formula =
            "(cf + 1) / (df · (t + 1)) · t · log₂((N + 1) / (n + 0.5)), "
            "where t = tf · log₂(1 + c · avgdl / dl) and n = N · (1 − (1 − 1/N)^cf)",
        .options =
            {
                Option::choice("model", {"ineb2", "inb2", "inl2"},
                               "In turn: the formula; with df for n; also without (cf + 1) / df."),
                Option::number("c", 1, {0.001, 1000},
                               "The larger, the less length counts against a document."),
            },
    };
  }

  explicit Dfr(const Options& options)
      : model_(options.choice<Model>("model")), c_(options.number("c")) {}

  /// All of the formula that is the same in every document.
  std::vector<double> fit(const Statistics& corpus) const override {
    const auto n = static_cast<double>(corpus.documents);
    return corpus.for_each_term([&](double df, double cf) {
      // So many documents would have the term if its occurrences were scattered at random.
      const double expected_df = n * (1 - std::pow(1 - 1 / n, cf));
      const double rarity =
          std::log2((n + 1) / ((model_ == Model::ineb2 ? expected_df : df) + 0.5));
      const double burstiness = model_ == Model::inl2 ? 1 : (cf + 1) / df;
      return burstiness * rarity;
    });
  }

  void weigh(Row row) const override {
    if (row.side == Side::query) {
      for (Term& term : row.terms) term.weight = term.count;
      return;
    }
    const double length_factor = std::log2(1 + c_ * row.mean_length / row.length);
    for (Term& term : row.terms) {
      const double t = term.count * term.note("length factor", length_factor);
      const double frequency = term.note("tf factor", t / (t + 1));
      term.weight = frequency * term.note("idf", term.idf);
    }
  }

 private:
  enum class Model : std::uint8_t { ineb2, inb2, inl2 };

  Model model_;
  double c_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Dfr)
