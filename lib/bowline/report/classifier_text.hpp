#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "bowline/evaluate/confusion.hpp"
#include "bowline/learn/classifier.hpp"
#include "bowline/report/table.hpp"

namespace bowline {

/// Precision, recall and F1, one row a label.
Table label_table(const Confusion& confusion);

/// The confusion matrix: a row for each true label, and a column for each predicted one. Where
/// there are too many labels for that to be read, it is the ten commonest mistakes.
Table confusion_table(const Confusion& confusion);

/// The terms that speak most for each label.
Table heaviest_terms_table(const Classifier& classifier, std::size_t terms);

/// Terms with their signed weights, on one line: "great +2.31, not -0.40".
std::string evidence_text(const std::vector<Evidence>& terms);

}  // namespace bowline
