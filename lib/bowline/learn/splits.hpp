#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bowline/core/strings.hpp"

namespace bowline {

/// Rows to learn from, and other rows to be tested on.
struct Split {
  std::vector<std::size_t> training;
  std::vector<std::size_t> test;
};

/// The numbers from `first` up to `last`.
std::vector<std::size_t> rows_between(std::size_t first, std::size_t last);

/// Keeps `test_rows` random rows for the test: the ones that scikit-learn's `train_test_split`
/// takes with the same seed, in the same order. Throws UsageError if either side would be empty.
Split holdout(std::size_t rows, std::size_t test_rows, std::uint32_t seed);

/// Splits in which each row is tested once, and each label is spread as evenly as it can be.
/// Throws Error unless there are at least two folds, and a distinct row for each.
/// @param texts If given, the copies of a text share a fold, so that none gives another away.
std::vector<Split> stratified_folds(const Strings& labels, std::size_t folds, std::uint32_t seed,
                                    const Strings& texts = {});

/// How many test rows have the very text of a training row.
std::size_t count_copied(const Strings& texts, const Split& split);

/// Throws Error, which names the labels to blame, unless each split has rows of two labels or more
/// to learn from, and some test row has a label that its training rows have too.
void require_testable(const Strings& labels, const std::vector<Split>& splits);

}  // namespace bowline
