#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bowline/evaluate/confusion.hpp"
#include "bowline/learn/classifier.hpp"
#include "bowline/learn/splits.hpp"

namespace bowline {

/// Predictions for documents that the model had not seen. The lists run through the test rows of
/// each split in turn.
struct Assessment {
  std::vector<std::size_t> rows;
  Strings actual;
  Strings predicted;
  /// The accuracy of always answering with the commonest label of the training rows.
  double baseline = 0;

  std::size_t splits = 0;
  std::size_t training_rows = 0;  ///< Of the first split.

  bool cost_was_given = false;
  std::vector<double> costs;             ///< Each split's, if classifiers were trained.
  std::optional<Classifier> classifier;  ///< The first split's.

  Confusion confusion() const { return {actual, predicted}; }
  /// 1 for each prediction that is right, and 0 for each that is wrong.
  std::vector<double> outcomes() const;
};

// In these two, everything is fitted afresh to the training rows of each split: the vocabulary,
// the weights, and the cost if none is given. They throw Error as require_testable() does.

/// Trains a classifier for each split, and tests it.
Assessment assess_classifier(const Encoder& encoder, const Counts& counts, const Strings& labels,
                             const std::vector<Split>& splits, const Training& training = {});

/// How many neighbours vote.
inline constexpr std::size_t voting_neighbors = 5;

/// Gives each test row the commonest label among its nearest training rows; of several, the one
/// that got there first. A row with no neighbour gets the commonest label of all.
Assessment assess_neighbors(const Encoder& encoder, const Counts& counts, const Strings& labels,
                            const std::vector<Split>& splits, const Configured<Scorer>& scorer);

}  // namespace bowline
