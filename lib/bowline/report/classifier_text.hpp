#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "bowline/evaluate/assessment.hpp"
#include "bowline/learn/classifier.hpp"
#include "bowline/report/table.hpp"

namespace bowline {

// These two take what assess_classifier() returned.

/// What was tested, the scores beside the baseline, label_table() and confusion_table().
std::string assessment_text(const Assessment& assessment, Screen screen = {});
/// label_warnings(), and a sentence about any labels that only the test rows have.
std::vector<std::string> assessment_warnings(const Assessment& assessment,
                                             const NumberedLabels& labels);

/// For each label, its scores and how often it was taken for each other label.
Json labels_json(const Confusion& confusion);

/// Precision, recall and F1, one row a label.
Table label_table(const Confusion& confusion);

/// The confusion matrix: a row for each true label, and a column for each predicted one. Where
/// there are too many labels for that to be read, it is the ten commonest mistakes.
Table confusion_table(const Confusion& confusion);

/// The terms that speak most for each label.
Table heaviest_terms_table(const Classifier& classifier, std::size_t terms);

/// Terms with their signed weights, on one line: "great +2.31, not -0.40".
std::string evidence_text(const std::vector<Evidence>& terms);

/// On one line: the terms that weigh most either way, the sum of the rest, and the bias.
std::string explanation_text(PredictionExplanation explanation, std::size_t most_terms);
/// The whole explanation: `score`, `bias` and `terms`.
Json explanation_json(const PredictionExplanation& explanation);

}  // namespace bowline
