#include <algorithm>
#include <cmath>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Bm25 final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "bm25",
        .summary = "The search engines' weighting: idf, with repeats and length both tamed.",
        .advice =
            "The first choice for short queries against longer documents. A query's weight "
            "is its count, so use it with dot. The variants rank almost alike; pick one to "
            "match another tool's numbers.",
        .formula =
            "ln(1 + (N − df + 0.5) / (df + 0.5)) · x / (x + k1), "
            "where x = tf / (1 − b + b · dl / avgdl)",
        .options =
            {
                Option::number("k1", 1.2, {0, 1000},
                               "How long repeats keep counting; 0 ignores them."),
                Option::number("b", 0.75, {0, 1}, "How much length counts against a document."),
                Option::choice("variant", {"lucene", "robertson", "atire", "bm25l", "bm25plus"},
                               "Whose idf and saturation to use."),
                Option::number("delta", 0.5, {0, 1000},
                               "What bm25l and bm25plus add for any match."),
            },
    };
  }

  explicit Bm25(const Options& options)
      : k1_(options.number("k1")),
        b_(options.number("b")),
        delta_(options.number("delta")),
        variant_(options.choice<Variant>("variant")) {}

  std::vector<double> fit(const Statistics& corpus) const override {
    const auto n = static_cast<double>(corpus.documents);
    return corpus.for_each_term([&](double df, double /*cf*/) { return idf(n, df); });
  }

  /// Repeats of a word count for less and less, and for less still in a long document.
  void weigh(Row row) const override {
    if (row.side == Side::query) {
      for (Term& term : row.terms) term.weight = term.count;
      return;
    }
    const double length_penalty = 1 - b_ + b_ * row.length / row.mean_length;
    for (Term& term : row.terms) {
      const double x = term.count / term.note("length penalty", length_penalty);
      const double frequency = term.note("tf factor", saturate(x));
      term.weight = frequency * term.note("idf", term.idf);
    }
  }

 private:
  enum class Variant : std::uint8_t { lucene, robertson, atire, bm25l, bm25plus };

  double idf(double n, double df) const {
    switch (variant_) {
      case Variant::lucene: return std::log(1 + (n - df + 0.5) / (df + 0.5));
      case Variant::robertson: return std::max(0.0, std::log((n - df + 0.5) / (df + 0.5)));
      case Variant::atire: return std::log(n / df);
      case Variant::bm25l: return std::log((n + 1) / (df + 0.5));
      case Variant::bm25plus: break;
    }
    return std::log((n + 1) / df);
  }

  double saturate(double x) const {
    switch (variant_) {
      case Variant::lucene:
      case Variant::robertson: return x / (x + k1_);
      case Variant::atire: return (k1_ + 1) * x / (x + k1_);
      case Variant::bm25l: return (k1_ + 1) * (x + delta_) / (k1_ + x + delta_);
      case Variant::bm25plus: break;
    }
    return (k1_ + 1) * x / (x + k1_) + delta_;
  }

  double k1_;
  double b_;
  double delta_;
  Variant variant_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Bm25)
