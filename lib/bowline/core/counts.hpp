#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/chain.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/core/tally.hpp"

namespace bowline {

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

}  // namespace bowline
