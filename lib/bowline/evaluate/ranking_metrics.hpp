#pragma once

#include <cstddef>
#include <span>

namespace bowline {

/// How many hits of each query are judged, as in TREC.
inline constexpr std::size_t judged_depth = 1000;

/// How good one ranking is, by trec_eval's rules. Each is from 0 to 1.
struct RankingMetrics {
  double ndcg_at_10 = 0;         ///< The top ten's discounted grades, over the best possible.
  double average_precision = 0;  ///< Its mean over queries is MAP.
  double reciprocal_rank = 0;    ///< Of the first relevant hit. Its mean is MRR.
  double precision_at_10 = 0;
  double recall_at_100 = 0;
};

/// A document is relevant if its grade is above 0, and its gain is its grade.
/// @param ranked The grade of each hit, the best hit first; 0 for one that nobody judged.
/// @param judged The grade of each document that was judged for the query, found or not.
RankingMetrics measure_ranking(std::span<const int> ranked, std::span<const int> judged);

}  // namespace bowline
