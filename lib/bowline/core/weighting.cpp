#include "bowline/core/weighting.hpp"

#include <cmath>

namespace bowline {

void Term::record(std::string_view name, double value) const {
  steps->push_back({std::string(name), value});
}

void normalize(Row row, Norm norm) {
  if (norm == Norm::none) return;
  double size = 0;
  for (const Term& term : row.terms) {
    size += norm == Norm::l2 ? term.weight * term.weight : std::abs(term.weight);
  }
  if (norm == Norm::l2) size = std::sqrt(size);
  if (size == 0) return;
  const double scale = 1 / size;
  for (Term& term : row.terms) {
    term.note("norm", size);
    term.weight *= scale;
  }
}

std::vector<double> Weighting::fit(const Statistics& corpus) const {
  return corpus.for_each_term([](double /*df*/, double /*cf*/) { return 1.0; });
}

}  // namespace bowline
