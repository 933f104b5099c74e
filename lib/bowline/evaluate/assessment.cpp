#include "bowline/evaluate/assessment.hpp"

#include <algorithm>
#include <map>

#include "bowline/core/parallel.hpp"
#include "bowline/search/ranker.hpp"

namespace bowline {
namespace {

std::string commonest_label(const Strings& labels) {
  const NumberedLabels numbered(labels);
  return std::string(numbered.names[numbered.commonest()]);
}

/// Gathers the labels that `predict(number of a split)` gives for that split's test rows.
template <class Predict>
void run_splits(const Strings& labels, const std::vector<Split>& splits, Assessment& assessment,
                Predict predict) {
  require_testable(labels, splits);
  assessment.splits = splits.size();
  assessment.training_rows = splits[0].training.size();
  std::vector<Strings> predicted(splits.size());
  parallel_for(splits.size(), 1,
               [&](std::size_t split, std::size_t /*last*/) { predicted[split] = predict(split); });

  // One guess for all: a fold's own commonest label is likely to be rare in its test rows.
  std::vector<std::size_t> training;
  for (const Split& split : splits) {
    training.insert(training.end(), split.training.begin(), split.training.end());
  }
  const std::string guess = commonest_label(select_strings(labels, training));
  double guessed_right = 0;
  for (std::size_t split = 0; split < splits.size(); ++split) {
    for (const std::size_t row : splits[split].test) {
      assessment.rows.push_back(row);
      assessment.actual.add(labels[row]);
      if (labels[row] == guess) ++guessed_right;
    }
    assessment.predicted.append(predicted[split]);
  }
  assessment.baseline = guessed_right / static_cast<double>(assessment.rows.size());
}

std::string_view elect(const Hits& neighbors, const Strings& labels, std::string_view fallback) {
  std::map<std::string_view, std::size_t> votes;
  std::string_view winner = fallback;
  for (const Hit& neighbor : neighbors) {
    const std::string_view label = labels[neighbor.document];
    const std::size_t to_beat = votes[winner];
    if (++votes[label] > to_beat) winner = label;
  }
  return winner;
}

}  // namespace

std::vector<double> Assessment::outcomes() const {
  std::vector<double> right(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) right[i] = actual[i] == predicted[i] ? 1 : 0;
  return right;
}

Assessment assess_classifier(const Encoder& encoder, const Counts& counts, const Strings& labels,
                             const std::vector<Split>& splits, const Training& training) {
  Assessment assessment;
  assessment.cost_was_given = training.cost.has_value();
  assessment.costs.resize(splits.size());
  run_splits(labels, splits, assessment, [&](std::size_t number) {
    const Split& split = splits[number];
    Classifier classifier(encoder, select_rows(counts, split.training),
                          select_strings(labels, split.training), training);
    Strings predicted =
        classifier.predict(classifier.encoder().transform(select_rows(counts, split.test)));
    assessment.costs[number] = classifier.cost();
    if (number == 0) assessment.classifier = std::move(classifier);
    return predicted;
  });
  return assessment;
}

Assessment assess_neighbors(const Encoder& encoder, const Counts& counts, const Strings& labels,
                            const std::vector<Split>& splits, const Configured<Scorer>& scorer) {
  Assessment assessment;
  run_splits(labels, splits, assessment, [&](std::size_t number) {
    const Split& split = splits[number];
    const Strings known = select_strings(labels, split.training);
    Encoder fitted = encoder;
    const Matrix documents = fitted.fit_transform(select_rows(counts, split.training), known);
    const Matrix queries = fitted.transform(select_rows(counts, split.test), Side::query);

    const std::string commonest = commonest_label(known);
    Strings predicted;
    for (const Hits& hits :
         Ranker(documents.view(), scorer).rank(queries.view(), {.top = voting_neighbors})) {
      predicted.add(elect(hits, known, commonest));
    }
    return predicted;
  });
  return assessment;
}

}  // namespace bowline
