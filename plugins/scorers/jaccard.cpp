#include <algorithm>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Jaccard final : public Scorer {
 public:
  static Manual manual() {
    return {
        .name = "jaccard",
        .summary = "What two vectors share, out of all that either has: from 0 to 1.",
        .advice =
            "With binary weights it is the share of words in common, which suits finding "
            "near-duplicates. It refuses negative weights.",
        .formula = "Σ min(q, d) / Σ max(q, d)",
    };
  }

  Traits traits() const override { return {.accepts_negative_weights = false}; }

  double score(Vector query, Vector document, Sum sum) const override {
    double either = 0;
    for_all_terms(query, document, [&](TermId term, double q, double d) {
      const double both = std::min(q, d);
      if (both < 0) throw UsageError("jaccard cannot compare negative weights; use cosine");
      if (both > 0) sum.add(term, both);
      either += std::max(q, d);
    });
    return sum.divide_by(either);
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Jaccard)
