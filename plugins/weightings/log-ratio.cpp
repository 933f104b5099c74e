#include <cmath>
#include <numeric>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class LogRatio final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "log-ratio",
        .summary = "How strongly a term leans to one of two labels, as naive Bayes sees it.",
        .advice =
            "Choose it to classify with exactly two labels, such as sentiment; it is at its "
            "best with ngrams. It learns from the labels, so fit it to training rows only. "
            "A term that leans to the label that sorts last is positive.",
        .formula = "ln(p / q), where p and q are the term's share of Σ (df + 1) in each label",
    };
  }

  Traits traits() const override { return {.scorer = "cosine", .labels = 2}; }

  std::vector<double> fit(const Statistics& corpus) const override {
    if (corpus.frequency_by_label.size() != 2) throw Error("log-ratio needs exactly two labels");
    const std::vector<double> q = smoothed_shares(corpus.frequency_by_label.begin()->second);
    const std::vector<double> p = smoothed_shares(corpus.frequency_by_label.rbegin()->second);
    std::vector<double> ratios(corpus.terms());
    for (std::size_t term = 0; term < ratios.size(); ++term) {
      ratios[term] = std::log(p[term] / q[term]);
    }
    return ratios;
  }

  /// Presence is all that counts: a term weighs the same however often it is repeated.
  void weigh(Row row) const override {
    for (Term& term : row.terms) term.weight = term.note("log ratio", term.idf);
  }

 private:
  /// Adding one to each df keeps a term that a label never had from being infinitely telling.
  static std::vector<double> smoothed_shares(const std::vector<std::uint64_t>& df) {
    std::vector<double> shares(df.begin(), df.end());
    for (double& share : shares) share += 1;
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= total;
    return shares;
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::LogRatio)
