#include <bowline/plugin.hpp>

using namespace bowline;

class Coverage final : public Scorer {
 public:
  static Manual manual() {
    return {
        .name = "coverage",
        .summary = "How much of the query a document has, from 0 to 1.",
        .advice = "Choose it to find the documents that answer every part of a query.",
        .formula = "Σ |q| over the shared terms / Σ |q|",
    };
  }

  double score(Vector query, Vector document, Sum sum) const override {
    for_shared_terms(query, document,
                     [&](TermId term, double q, double /*d*/) { sum.add(term, std::abs(q)); });
    double whole_query = 0;
    for (const double q : query.weights) whole_query += std::abs(q);
    return sum.divide_by(whole_query);
  }
};

BOWLINE_PLUGIN(Coverage)
