#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/learn/labels.hpp"

namespace bowline {

/// What a linear model pays for a training row that it gets wrong.
enum class Loss : std::uint8_t {
  logistic,  ///< Logistic regression, whose scores turn into probabilities.
  svm,       ///< A linear support vector machine, with the squared hinge loss.
};

/// "logistic" or "svm".
std::string_view name_of(Loss loss);

/// A label's score for a vector is their dot product plus the label's bias. The highest score wins.
struct LinearModel {
  /// A model of zeros.
  LinearModel(std::size_t columns, std::size_t labels);

  std::size_t labels() const { return biases.size(); }
  std::size_t columns() const { return weights.size() / labels(); }
  float& weight(std::size_t column, std::size_t label) {
    return weights[column * labels() + label];
  }
  float weight(std::size_t column, std::size_t label) const {
    return weights[column * labels() + label];
  }
  /// One label's weight for each column.
  std::vector<float> weights_of(LabelId label) const;
  /// One score a label.
  std::vector<double> scores(Vector vector) const;

  std::vector<float> biases;
  std::vector<float> weights;  ///< Column by column, so that a term's weights lie together.
};

/// Training rows in LIBLINEAR's layout, to which any number of models can be fitted.
/// LIBLINEAR prints through one hook for the whole process; making one of these silences it.
class TrainingSet {
 public:
  /// Throws Error if the labels cannot be learnt.
  TrainingSet(const Matrix& vectors, const NumberedLabels& labels);

  /// Fits each label against the rest, on all threads; their number does not change the result.
  /// @param cost How much the loss counts against the size of the weights.
  /// @param tolerance LIBLINEAR's: the smaller, the nearer the result is to the best one.
  /// @param model Where to start, and the result. A start near the answer saves time.
  void fit(Loss loss, double cost, double tolerance, LinearModel& model) const;

  /// The mean of the rows' squared lengths. Doubling all lengths acts like four times the cost.
  double mean_squared_norm() const { return mean_squared_norm_; }

 private:
  struct Rows;

  std::shared_ptr<Rows> rows_;
  double mean_squared_norm_ = 0;
};

}  // namespace bowline
