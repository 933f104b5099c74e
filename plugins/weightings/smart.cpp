#include <algorithm>
#include <cmath>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Smart final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "smart",
        .summary = "The SMART family: three letters weigh documents, and three weigh queries.",
        .advice =
            "For following a textbook or a paper; the letters are those of Manning, Raghavan "
            "and Schütze, whose examples use base=10. Lnu.ltu suits documents of mixed lengths.",
        .formula =
            "tf: n = tf, l = 1 + log tf, a = 0.5 + 0.5 · tf / max tf, b = 1, "
            "L = (1 + log tf) / (1 + log mean tf). "
            "df: n = 1, t = log(N / df), p = max(0, log((N − df) / df)). "
            "Divisor: n = 1, c = the vector's length, "
            "u = (1 − slope) · mean distinct terms + slope · distinct terms",
        .options =
            {
                Option::text("code", "lnc.ltc",
                             "The letters for tf, df and divisor: of documents, then of queries."),
                Option::choice("base", {"e", "2", "10"}, "The base of the logarithms."),
                Option::number("slope", 0.25, {0, 1}, "How much length counts under u."),
            },
    };
  }

  explicit Smart(const Options& options)
      : code_(options.text("code")),
        ln_base_(options.text("base") == "e" ? 1 : std::log(options.number("base"))),
        slope_(options.number("slope")) {
    if (code_.size() != 7 || code_[3] != '.' || !letters(Side::document).are_known() ||
        !letters(Side::query).are_known()) {
      throw UsageError("smart cannot read code=" + code_ +
                       "; write three letters, a dot and three more, as in lnc.ltc: one of nlabL "
                       "for tf, one of ntp for df, and one of ncu for the divisor");
    }
  }

  std::vector<double> fit(const Statistics& corpus) const override {
    const auto n = static_cast<double>(corpus.documents);
    return corpus.for_each_term([&](double df, double /*cf*/) { return log(n / df); });
  }

  void weigh(Row row) const override {
    const Letters code = letters(row.side);
    const auto distinct = static_cast<double>(row.terms.size());
    double most = 0;
    double total = 0;
    for (const Term& term : row.terms) {
      most = std::max(most, term.count);
      total += term.count;
    }
    const double pivoted = (1 - slope_) * row.mean_distinct_terms + slope_ * distinct;

    for (Term& term : row.terms) {
      const double frequency =
          term.note("tf factor", tf(code.tf, term.count, most, total / distinct));
      term.weight = term.note("product", frequency * term.note("idf", idf(code.df, term.idf)));
      if (code.divisor == 'u') term.weight /= term.note("pivoted length", pivoted);
    }
    if (code.divisor == 'c') normalize(row, Norm::l2);
  }

 private:
  struct Letters {
    char tf, df, divisor;

    bool are_known() const {
      const auto among = [](std::string_view known, char c) { return known.find(c) != known.npos; };
      return among("nlabL", tf) && among("ntp", df) && among("ncu", divisor);
    }
  };

  Letters letters(Side side) const {
    const std::size_t first = side == Side::document ? 0 : 4;
    return {code_[first], code_[first + 1], code_[first + 2]};
  }

  double tf(char letter, double count, double most, double mean) const {
    switch (letter) {
      case 'l': return 1 + log(count);
      case 'a': return 0.5 + 0.5 * count / most;
      case 'b': return 1;
      case 'L': return (1 + log(count)) / (1 + log(mean));
      default: return count;
    }
  }

  /// The two sides may differ, so each letter starts from the fitted log(N / df).
  double idf(char letter, double fitted) const {
    if (letter != 'p') return letter == 't' ? fitted : 1;
    const double odds = std::expm1(fitted * ln_base_);  // (N − df) / df, but for rounding.
    return odds > 1 + 1e-12 ? log(odds) : 0;
  }

  double log(double x) const { return std::log(x) / ln_base_; }

  std::string code_;
  double ln_base_;
  double slope_;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Smart)
