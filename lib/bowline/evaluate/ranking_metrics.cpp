#include "bowline/evaluate/ranking_metrics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace bowline {
namespace {

double relevant_in_top(std::size_t depth, std::span<const int> grades) {
  const std::span<const int> top = grades.first(std::min(depth, grades.size()));
  return static_cast<double>(std::count_if(top.begin(), top.end(), [](int g) { return g > 0; }));
}

double discounted_gain_at_10(std::span<const int> grades) {
  double gain = 0;
  for (std::size_t rank = 1; rank <= std::min<std::size_t>(10, grades.size()); ++rank) {
    gain += std::max(0, grades[rank - 1]) / std::log2(static_cast<double>(rank + 1));
  }
  return gain;
}

}  // namespace

RankingMetrics measure_ranking(std::span<const int> ranked, std::span<const int> judged) {
  const double relevant = relevant_in_top(judged.size(), judged);
  if (relevant == 0) return {};
  std::vector<int> ideal(judged.begin(), judged.end());
  std::sort(ideal.begin(), ideal.end(), std::greater());

  RankingMetrics metrics{.ndcg_at_10 = discounted_gain_at_10(ranked) / discounted_gain_at_10(ideal),
                         .precision_at_10 = relevant_in_top(10, ranked) / 10,
                         .recall_at_100 = relevant_in_top(100, ranked) / relevant};
  double found = 0;
  for (std::size_t rank = 1; rank <= ranked.size(); ++rank) {
    if (ranked[rank - 1] <= 0) continue;
    const double precision = ++found / static_cast<double>(rank);
    if (found == 1) metrics.reciprocal_rank = precision;
    metrics.average_precision += precision / relevant;
  }
  return metrics;
}

}  // namespace bowline
