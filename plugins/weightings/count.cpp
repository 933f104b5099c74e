#include "bowline/plugin.hpp"

namespace bowline {
namespace {

class Count final : public Weighting {
 public:
  static Manual manual() {
    return {
        .name = "count",
        .summary = "How often the document has the term: the plain bag of words.",
        .advice =
            "Easy to check by hand, and what topic models take. For ranking it is poor, "
            "since common words and long documents win.",
        .formula = "tf",
    };
  }

  void weigh(Row row) const override {
    for (Term& term : row.terms) term.weight = term.count;
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Count)
