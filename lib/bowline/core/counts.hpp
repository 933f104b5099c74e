#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/chain.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/core/statistics.hpp"
#include "bowline/core/vocabulary.hpp"

namespace bowline {

/// The terms of a corpus and how common each is: all that fitting needs.
struct Tally {
  Vocabulary vocabulary;
  Statistics statistics;
};

/// A corpus as bags of words. Count once, and any number of weightings can be fitted to it.
struct Counts {
  Tally tally;
  Matrix matrix;                       ///< How often each document has each term of the tally.
  std::vector<std::uint64_t> lengths;  ///< Each document's number of tokens.
};

// These two use all threads, and their results do not depend on how many there are.
// They throw Error if there are no documents, or no terms; it names the stage that left none.

/// Counts every term of every document.
Counts count_terms(const Chain& tokenizer, Source source, Order order = Order::sorted);
/// As count_terms(), but with memory for the vocabulary alone.
Tally tally_terms(const Chain& tokenizer, Source source, Order order = Order::sorted);

/// Some of the documents, with statistics from those alone. The columns stay as they are.
Counts select_rows(const Counts& counts, std::span<const std::size_t> rows);

/// The tally of a corpus, from the tallies of its parts in order, each numbered in `order`.
/// @param new_ids If given, receives each part's map from its own numbers to the merged ones.
Tally merge(std::span<const Tally> parts, Order order,
            std::vector<std::vector<TermId>>* new_ids = nullptr);

/// The given terms of a tally, numbered in the given order.
Tally select_terms(const Tally& tally, std::span<const TermId> terms);

}  // namespace bowline
