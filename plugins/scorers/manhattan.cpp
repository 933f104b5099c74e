#include <cmath>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Manhattan final : public Scorer {
 public:
  static Manual manual() {
    return {
        .name = "manhattan",
        .summary = "The sum of the differences between weights. Lower is nearer.",
        .advice =
            "On counts it is the number of words to add or remove. No index serves it, so "
            "each query reads the whole corpus.",
        .formula = "Σ |q − d|",
    };
  }

  Traits traits() const override { return {.measure = Measure::distance}; }

  double score(Vector query, Vector document, Sum sum) const override {
    for_all_terms(query, document,
                  [&](TermId term, double q, double d) { sum.add(term, std::abs(q - d)); });
    return sum.total();
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Manhattan)
