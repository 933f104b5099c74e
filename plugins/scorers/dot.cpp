#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Dot final : public Scorer {
 public:
  static Manual manual() {
    return {
        .name = "dot",
        .summary = "The sum of the products of matching weights.",
        .advice =
            "Choose it when the weighting has already allowed for length, as bm25 has. "
            "With plain counts, long documents win.",
        .formula = "Σ q·d",
    };
  }

  double score(Vector query, Vector document, Sum sum) const override {
    for_shared_terms(query, document,
                     [&](TermId term, double q, double d) { sum.add(term, q * d); });
    return sum.total();
  }

  std::optional<DotRanking> dot_ranking(Vector /*document*/) const override { return DotRanking{}; }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Dot)
