#include <cmath>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Euclidean final : public Scorer {
 public:
  static Manual manual() {
    return {
        .name = "euclidean",
        .summary = "The straight-line distance between two vectors. Lower is nearer.",
        .advice =
            "On vectors of length 1 it ranks as cosine does. On others, a short document "
            "that shares nothing can be nearer than a long one that matches.",
        .formula = "√Σ (q − d)²",
    };
  }

  Traits traits() const override { return {.measure = Measure::distance}; }

  double score(Vector query, Vector document, Sum sum) const override {
    for_all_terms(query, document,
                  [&](TermId term, double q, double d) { sum.add(term, (q - d) * (q - d)); });
    const double distance = std::sqrt(sum.total());
    sum.divide_by(distance);  // Now the parts add up to the distance, not to its square.
    return distance;
  }

  /// The squared distance is ‖q‖² − 2 q·d + ‖d‖², and ‖q‖² is the same for every document.
  std::optional<DotRanking> dot_ranking(Vector document) const override {
    return DotRanking{.scale = 2, .offset = -squared_norm(document)};
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Euclidean)
