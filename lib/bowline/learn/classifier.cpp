#include "bowline/learn/classifier.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bowline/core/error.hpp"
#include "bowline/core/keep_top.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/learn/splits.hpp"

namespace bowline {
namespace {

// A rough fit tells a good cost from a bad one. The final fit has scikit-learn's tolerance.
constexpr double trial_tolerance = 1e-2;
constexpr double final_tolerance = 1e-4;

// Costs are tried on as many of five folds as it takes to test about this many rows.
constexpr std::size_t trial_folds = 5;
constexpr std::size_t enough_trial_rows = 1500;

// Each cost is four times the last. After the first few, they rise only while that helps.
constexpr int least_cost_steps = 4;
constexpr int most_cost_steps = 7;

/// The lowest cost worth trying: a power of two that suits the length of the vectors.
double first_cost(Loss loss, double mean_squared_norm) {
  const double unit =
      mean_squared_norm > 0 ? std::exp2(-std::round(std::log2(mean_squared_norm))) : 1;
  return loss == Loss::logistic ? unit : unit / 16;
}

double sigmoid(double score) { return 1 / (1 + std::exp(-score)); }

bool is_heavier(const Evidence& a, const Evidence& b) {
  return a.weight != b.weight ? a.weight > b.weight : a.term < b.term;
}

}  // namespace

/// A classifier for some of the training rows, and the others to test it on. It fits an encoder of
/// its own: a supervised weighting that had seen those labels would flatter every cost.
struct Classifier::Trial {
  Classifier classifier;
  TrainingSet training;
  Matrix test_vectors;
  Strings test_labels;

  /// How many test rows it gets right at this cost.
  std::size_t try_cost(double cost) {
    training.fit(classifier.loss_, cost, trial_tolerance, classifier.model_);
    const Strings predicted = classifier.predict(test_vectors);
    std::size_t right = 0;
    for (std::size_t row = 0; row < predicted.size(); ++row) {
      if (predicted[row] == test_labels[row]) ++right;
    }
    return right;
  }
};

Classifier::Classifier(const Encoder& encoder, const Documents& documents, const Training& training)
    : Classifier(encoder, encoder.count(documents), documents.labels, training) {}

Classifier::Classifier(Encoder encoder, const Counts& counts, const Strings& labels,
                       const Training& training)
    : Classifier(std::move(encoder), training.loss) {
  if (training.cost && !(*training.cost > 0 && std::isfinite(*training.cost))) {
    throw UsageError("the cost must be a number above 0");
  }
  if (!labels.empty() && labels.size() != counts.matrix.rows()) {
    throw UsageError("a classifier needs exactly one label for each document");
  }
  const TrainingSet rows = prepare(counts, labels);
  cost_ = training.cost.value_or(first_cost(loss_, rows.mean_squared_norm()));
  if (!training.cost) choose_cost(prepare_trials(counts, labels, training.seed));
  rows.fit(loss_, cost_, final_tolerance, model_);
}

Classifier::Classifier(Encoder encoder, Strings labels, LinearModel model, Loss loss, double cost)
    : encoder_(std::move(encoder)),
      labels_(std::move(labels)),
      model_(std::move(model)),
      loss_(loss),
      cost_(cost) {
  if (labels_.size() < 2 || model_.labels() != labels_.size() ||
      model_.weights.size() != encoder_.columns() * labels_.size()) {
    throw Error("a classifier needs two labels or more, each with a weight for every column");
  }
}

TrainingSet Classifier::prepare(Counts counts, const Strings& labels) {
  const NumberedLabels numbered(labels);
  require_learnable(numbered);
  labels_ = numbered.names;
  const Matrix vectors = encoder_.fit_transform(std::move(counts), labels);
  model_ = LinearModel(vectors.columns, labels_.size());
  return {vectors, numbered};
}

std::vector<Classifier::Trial> Classifier::prepare_trials(const Counts& counts,
                                                          const Strings& labels,
                                                          std::uint32_t seed) const {
  std::vector<Trial> trials;
  std::size_t rows = 0;
  for (const Split& split : stratified_folds(labels, std::min(trial_folds, labels.size()), seed)) {
    if (rows >= enough_trial_rows) break;
    try {
      Classifier part(encoder_, loss_);
      TrainingSet training =
          part.prepare(select_rows(counts, split.training), select_strings(labels, split.training));
      Matrix vectors = part.encoder_.transform(select_rows(counts, split.test));
      trials.push_back({std::move(part), std::move(training), std::move(vectors),
                        select_strings(labels, split.test)});
      rows += split.test.size();
    } catch (const Error&) {
      continue;  // Part of a tiny corpus may have one label, or no term, where the whole is fine.
    }
  }
  return trials;
}

void Classifier::choose_cost(std::vector<Trial> trials) {
  if (trials.empty()) return;
  const double lowest = cost_;
  std::size_t most_right = 0;
  bool is_rising = false;
  for (int step = 0; step < (is_rising ? most_cost_steps : least_cost_steps); ++step) {
    // Each trial starts from its model for the last cost, which halves the work.
    const double cost = std::ldexp(lowest, 2 * step);
    std::vector<std::size_t> right(trials.size());
    parallel_for(trials.size(), 1, [&](std::size_t trial, std::size_t /*last*/) {
      right[trial] = trials[trial].try_cost(cost);
    });
    const std::size_t total = std::accumulate(right.begin(), right.end(), std::size_t{0});
    is_rising = total > most_right;
    if (is_rising) {
      most_right = total;
      cost_ = cost;
      start_from(trials.front().classifier);
    }
  }
}

/// Takes over the weights of a classifier that has some of the same terms and labels.
void Classifier::start_from(const Classifier& other) {
  const Vocabulary label_names(labels_);
  std::vector<LabelId> own_label;
  for (const std::string_view name : other.labels_) own_label.push_back(label_names.find(name));
  for (std::size_t label = 0; label < own_label.size(); ++label) {
    model_.biases[own_label[label]] = other.model_.biases[label];
  }
  const Vocabulary& terms = encoder_.vectorizer().vocabulary();
  const Vocabulary& other_terms = other.encoder_.vectorizer().vocabulary();
  for (TermId column = 0; column < other.model_.columns(); ++column) {
    const TermId own = encoder_.is_dense() ? column : terms.find(other_terms[column]);
    if (own == no_term) continue;
    for (std::size_t label = 0; label < own_label.size(); ++label) {
      model_.weight(own, own_label[label]) = other.model_.weight(column, label);
    }
  }
}

Prediction Classifier::predict(Vector vector) const {
  const std::vector<double> scores = model_.scores(vector);
  const auto best = std::max_element(scores.begin(), scores.end());
  Prediction prediction{.label = static_cast<LabelId>(best - scores.begin()), .score = *best};
  if (loss_ == Loss::logistic) {
    // Each label has a probability against the rest. Scale them to add up to 1.
    double sum = 0;
    for (const double score : scores) sum += sigmoid(score);
    prediction.probability = sum > 0 ? sigmoid(*best) / sum : 0;
  }
  return prediction;
}

Strings Classifier::predict(const Matrix& vectors) const {
  std::vector<std::size_t> labels(vectors.rows());
  parallel_for(labels.size(), 1024, [&](std::size_t first, std::size_t last) {
    for (std::size_t row = first; row < last; ++row) labels[row] = predict(vectors.row(row)).label;
  });
  return select_strings(labels_, labels);
}

PredictionExplanation Classifier::explain(std::string_view text) const {
  const Prediction prediction = predict(encoder_.transform(Strings{text}).row(0));
  const VectorExplanation vector = encoder_.explain(text);

  // The label's weights for the columns that the text can have.
  std::vector<TermId> columns;
  if (encoder_.is_dense()) {
    columns.resize(model_.columns());
    std::iota(columns.begin(), columns.end(), TermId{0});
  } else {
    for (const WeightExplanation& term : vector.terms) columns.push_back(term.term);
  }
  std::vector<float> weights;
  weights.reserve(columns.size());
  for (const TermId column : columns) weights.push_back(model_.weight(column, prediction.label));

  PredictionExplanation explanation{prediction, model_.biases[prediction.label], {}};
  for (const Share& share : encoder_.shares_along({columns, weights}, vector)) {
    explanation.terms.push_back({std::string(encoder_.term(share.term)), share.value});
  }
  std::sort(explanation.terms.begin(), explanation.terms.end(), is_heavier);
  return explanation;
}

std::vector<Evidence> Classifier::heaviest_terms(LabelId label, std::size_t count) const {
  const std::vector<float> weights = model_.weights_of(label);
  const Vectorizer& vectorizer = encoder_.vectorizer();
  const std::optional<WordVectors>& words = encoder_.word_vectors();
  std::vector<Evidence> heaviest;
  for (TermId term = 0; term < vectorizer.vocabulary().size(); ++term) {
    const std::string_view spelling = vectorizer.vocabulary()[term];
    double weight = 0;
    if (!words) {
      weight = weights[term];
    } else if (const TermId word = words->find(spelling); word != no_term) {
      weight = std::inner_product(weights.begin(), weights.end(), (*words)[word].begin(), 0.0);
    }
    // A weighting may make a term's values negative, which turns its weight around.
    if (vectorizer.idf()[term] < 0) weight = -weight;
    if (weight > 0) heaviest.push_back({std::string(spelling), weight});
  }
  keep_top(heaviest, count, is_heavier);
  return heaviest;
}

}  // namespace bowline
