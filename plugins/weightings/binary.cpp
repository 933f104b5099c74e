#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Binary final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "binary",
        .summary = "1 for each term that a document has, however often.",
        .advice =
            "Choose it when a document is a set of words: for tags, for very short texts, "
            "or with the jaccard scorer.",
        .formula = "1",
    };
  }

  void weigh(Row row) const override {
    for (Term& term : row.terms) term.weight = 1;
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Binary)
