#include "bowline/learn/cluster_terms.hpp"

#include <algorithm>
#include <cmath>

#include "bowline/core/scorer.hpp"
#include "bowline/embed/keep_top.hpp"

namespace bowline {
namespace {

void add_direction(Vector row, std::vector<double>& sums) {
  const double length = norm(row);
  if (length == 0) return;
  for (std::size_t i = 0; i < row.size(); ++i)
    sums[row.terms[i]] += std::abs(row.weights[i]) / length;
}

}  // namespace

std::vector<Strings> distinctive_terms(const Clustering& clustering, const Matrix& weights,
                                       const Vocabulary& vocabulary, std::size_t count) {
  std::vector<double> everywhere(weights.columns);
  for (std::size_t row = 0; row < weights.rows(); ++row)
    add_direction(weights.row(row), everywhere);

  std::vector<Strings> names;
  for (const Cluster& cluster : clustering.clusters) {
    std::vector<double> inside(weights.columns);
    for (const std::size_t row : cluster.rows) add_direction(weights.row(row), inside);
    const auto members = static_cast<double>(cluster.rows.size());
    const double others = std::max(1.0, static_cast<double>(weights.rows()) - members);

    std::vector<Share> leads;
    for (TermId term = 0; term < inside.size(); ++term) {
      const double lead = inside[term] / members - (everywhere[term] - inside[term]) / others;
      if (inside[term] > 0 && lead > 0) leads.push_back({term, lead});
    }
    keep_top(leads, count, [](const Share& a, const Share& b) {
      return a.value != b.value ? a.value > b.value : a.term < b.term;
    });
    Strings& terms = names.emplace_back();
    for (const Share& lead : leads) terms.add(vocabulary[lead.term]);
  }
  return names;
}

}  // namespace bowline
