#pragma once

#include "bowline/report/table.hpp"
#include "bowline/search/explanation.hpp"

namespace bowline {

/// One row a term: tf, df, the weighting's steps, the two weights and the share. The last row is
/// the sum of the shares. Beyond `most_terms`, the smallest shares are gathered in one row.
Table explanation_table(const HitExplanation& hit, std::size_t most_terms = 20);

/// The whole explanation: `length`, and `terms` with `term`, `tf`, `df`, `idf`, `steps`, `weight`,
/// `query_weight` and `share`.
Json explanation_json(const HitExplanation& hit);

}  // namespace bowline
