#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/embed/encoder.hpp"
#include "bowline/learn/linear_model.hpp"

namespace bowline {

/// How to train a classifier.
struct Training {
  Loss loss = Loss::logistic;
  /// Higher fits the training rows more closely. Without one, it is chosen by testing several on
  /// parts of the training rows.
  std::optional<double> cost = {};
  std::uint32_t seed = 1;
};

/// The label that a classifier gives a document.
struct Prediction {
  LabelId label = 0;
  double score = 0;
  std::optional<double> probability;  ///< Only logistic regression estimates one.
};

/// A term and how strongly it speaks for a label; below 0, it speaks against.
struct Evidence {
  std::string term;
  double weight = 0;
};

/// Why a text got its label: the bias and the terms' weights add up to the score.
struct PredictionExplanation {
  Prediction prediction;
  double bias = 0;
  std::vector<Evidence> terms;  ///< The heaviest first.
};

/// Gives a text one of the labels that it has learnt. Many threads may share it.
class Classifier {
 public:
  /// Fits a copy of the encoder to the documents, and then a linear model to their vectors.
  /// Throws Error if the labels cannot be learnt.
  Classifier(const Encoder& encoder, const Documents& documents, const Training& training = {});
  /// The same for documents that the encoder's tokenizer has already counted.
  Classifier(Encoder encoder, const Counts& counts, const Strings& labels,
             const Training& training = {});
  /// One that was trained earlier. Throws Error unless the parts fit together.
  Classifier(Encoder encoder, Strings labels, LinearModel model, Loss loss, double cost);

  /// @param vector A row that encoder() made.
  Prediction predict(Vector vector) const;
  /// The label for each row that encoder() made.
  Strings predict(const Matrix& vectors) const;
  /// The label for each text.
  Strings predict(Source texts) const { return predict(encoder_.transform(std::move(texts))); }

  PredictionExplanation explain(std::string_view text) const;
  /// The terms of the training documents that speak most for a label, the heaviest first.
  std::vector<Evidence> heaviest_terms(LabelId label, std::size_t count) const;

  const Encoder& encoder() const { return encoder_; }
  const Strings& labels() const { return labels_; }
  const LinearModel& model() const { return model_; }
  Loss loss() const { return loss_; }
  /// The cost that was given or chosen.
  double cost() const { return cost_; }

 private:
  struct Trial;

  Classifier(Encoder encoder, Loss loss) : encoder_(std::move(encoder)), loss_(loss) {}

  /// Fits the encoder, and leaves a model of zeros that has the right shape.
  TrainingSet prepare(Counts counts, const Strings& labels);
  std::vector<Trial> prepare_trials(const Counts& counts, const Strings& labels,
                                    std::uint32_t seed) const;
  void choose_cost(std::vector<Trial> trials);
  void start_from(const Classifier& other);

  Encoder encoder_;
  Strings labels_;
  LinearModel model_{0, 0};
  Loss loss_;
  double cost_ = 1;
};

}  // namespace bowline
