#include <algorithm>
#include <cmath>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Cosine final : public Scorer {
 public:
  static Manual manual() {
    return {
        .name = "cosine",
        .summary = "The cosine of the angle between two vectors: 1 if they point the same way.",
        .advice =
            "The first choice for comparing documents, since length does not count. "
            "The cosine with a zero vector is 0.",
        .formula = "Σ q·d / (‖q‖ · ‖d‖)",
    };
  }

  double score(Vector query, Vector document, Sum sum) const override {
    for_shared_terms(query, document,
                     [&](TermId term, double q, double d) { sum.add(term, q * d); });
    const double lengths = std::sqrt(squared_norm(query) * squared_norm(document));
    return std::clamp(sum.divide_by(lengths), -1.0, 1.0);  // Rounding can overshoot.
  }

  /// The query's own length is the same for every document.
  std::optional<DotRanking> dot_ranking(Vector document) const override {
    const double length = norm(document);
    return DotRanking{.scale = length == 0 ? 0 : 1 / length};
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Cosine)
