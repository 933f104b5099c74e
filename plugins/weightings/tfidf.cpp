#include <cmath>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class TfIdf final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "tfidf",
        .summary =
            "Term frequency times inverse document frequency. The defaults are scikit-learn's.",
        .advice =
            "The first choice for comparing, classifying and clustering documents: a term "
            "weighs most where it is frequent, if it is rare elsewhere. Try tf=log on long "
            "documents.",
        .formula = "tf · (ln((1 + N) / (1 + df)) + 1), scaled to length 1",
        .options =
            {
                Option::choice("tf", {"raw", "share", "log", "binary"},
                               "In turn: tf; tf/dl; 1 + log tf; 1."),
                Option::choice(
                    "idf", {"smooth", "unsmoothed", "plain", "plus-one", "none"},
                    "In turn: log((1+N)/(1+df)) + 1; log(N/df) + 1; log(N/df); log(N/(df+1)); 1."),
                Option::choice("base", {"e", "2", "10"}, "The base of the logarithms."),
                Option::choice(
                    "norm", {"l2", "l1", "none"},
                    "Scale each vector to length 1, to magnitudes that sum to 1, or not at all."),
            },
    };
  }

  explicit TfIdf(const Options& options)
      : tf_(options.choice<Tf>("tf")),
        idf_(options.choice<Idf>("idf")),
        ln_base_(options.text("base") == "e" ? 1 : std::log(options.number("base"))),
        norm_(options.choice<Norm>("norm")) {}

  Traits traits() const override { return {.scorer = "cosine"}; }

  std::vector<double> fit(const Statistics& corpus) const override {
    const auto n = static_cast<double>(corpus.documents);
    return corpus.for_each_term([&](double df, double /*cf*/) { return idf(n, df); });
  }

  void weigh(Row row) const override {
    for (Term& term : row.terms) {
      const double frequency = term.note("tf factor", tf(term.count, row.length));
      term.weight = term.note("product", frequency * term.note("idf", term.idf));
    }
    normalize(row, norm_);
  }

 private:
  enum class Tf : std::uint8_t { raw, share, log, binary };
  enum class Idf : std::uint8_t { smooth, unsmoothed, plain, plus_one, none };

  double tf(double count, double length) const {
    switch (tf_) {
      case Tf::raw: return count;
      case Tf::share: return count / length;
      case Tf::log: return 1 + log(count);
      case Tf::binary: break;
    }
    return 1;
  }

  double idf(double n, double df) const {
    switch (idf_) {
      case Idf::smooth: return log((1 + n) / (1 + df)) + 1;
      case Idf::unsmoothed: return log(n / df) + 1;
      case Idf::plain: return log(n / df);
      case Idf::plus_one: return log(n / (df + 1));
      case Idf::none: break;
    }
    return 1;
  }

  double log(double x) const { return std::log(x) / ln_base_; }

  Tf tf_;
  Idf idf_;
  double ln_base_;
  Norm norm_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::TfIdf)
