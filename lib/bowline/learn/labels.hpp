#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bowline/core/strings.hpp"

namespace bowline {

/// A label's place among the distinct labels.
using LabelId = std::uint32_t;

/// The most distinct labels to learn. Each costs a model of its own.
inline constexpr std::size_t max_labels = 5'000;

/// One label a document, as numbers.
struct NumberedLabels {
  explicit NumberedLabels(const Strings& labels);

  /// The label with the most documents; of several, the first.
  LabelId commonest() const;

  Strings names;                   ///< Each label once, by code point.
  std::vector<std::size_t> sizes;  ///< How many documents have each.
  std::vector<LabelId> of_row;
};

/// Throws Error unless a classifier can learn these labels: none is empty, and there are from two
/// to max_labels different ones.
void require_learnable(const NumberedLabels& labels);

/// A sentence for each thing that a user should know before trusting scores on these labels: two
/// that differ only in case, or any with fewer documents than there are folds.
std::vector<std::string> label_warnings(const NumberedLabels& labels, std::size_t folds = 1);

}  // namespace bowline
