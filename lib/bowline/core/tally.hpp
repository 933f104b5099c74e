#pragma once

#include <span>
#include <vector>

#include "bowline/core/statistics.hpp"
#include "bowline/core/vocabulary.hpp"

namespace bowline {

/// The terms of a corpus and how common each is: all that fitting needs.
struct Tally {
  Vocabulary vocabulary;
  Statistics statistics;
};

/// The tally of a corpus, from the tallies of its parts in order, each numbered in `order`.
/// @param new_ids If given, receives each part's map from its own numbers to the merged ones.
Tally merge(std::span<const Tally> parts, Order order,
            std::vector<std::vector<TermId>>* new_ids = nullptr);

/// The given terms of a tally, numbered in the given order.
Tally select_terms(const Tally& tally, std::span<const TermId> terms);

}  // namespace bowline
