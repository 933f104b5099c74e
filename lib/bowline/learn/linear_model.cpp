#include "bowline/learn/linear_model.hpp"

#include <linear.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "bowline/core/parallel.hpp"
#include "bowline/learn/splits.hpp"

namespace bowline {
namespace {

/// The best bias for a model without weights. Starting there spares the solver its first steps,
/// which would only learn that most rows are not the label's.
double bias_alone(Loss loss, const std::vector<double>& sides) {
  const double mean =
      std::accumulate(sides.begin(), sides.end(), 0.0) / static_cast<double>(sides.size());
  return loss == Loss::logistic ? std::log((1 + mean) / (1 - mean)) : mean;
}

/// The solver spends its time in one short loop a row. With rows of one length side by side, the
/// processor foresees where each loop ends.
std::vector<std::size_t> shortest_first(const Matrix& vectors) {
  std::vector<std::size_t> rows = rows_between(0, vectors.rows());
  std::stable_sort(rows.begin(), rows.end(), [&](std::size_t a, std::size_t b) {
    return vectors.row(a).size() < vectors.row(b).size();
  });
  return rows;
}

}  // namespace

std::string_view name_of(Loss loss) { return loss == Loss::logistic ? "logistic" : "svm"; }

LinearModel::LinearModel(std::size_t columns, std::size_t labels)
    : biases(labels), weights(columns * labels) {}

std::vector<float> LinearModel::weights_of(LabelId label) const {
  std::vector<float> result(columns());
  for (std::size_t column = 0; column < result.size(); ++column) {
    result[column] = weight(column, label);
  }
  return result;
}

std::vector<double> LinearModel::scores(Vector vector) const {
  std::vector<double> sums(biases.begin(), biases.end());
  for (std::size_t i = 0; i < vector.size(); ++i) {
    const float* term_weights = &weights[vector.terms[i] * labels()];
    const double value = vector.weights[i];
    for (std::size_t label = 0; label < sums.size(); ++label) {
      sums[label] += value * term_weights[label];
    }
  }
  return sums;
}

/// LIBLINEAR counts columns from 1, ends a row with -1, and learns the bias as one more column.
struct TrainingSet::Rows {
  Buffer<feature_node> nodes;
  std::vector<feature_node*> starts;
  std::vector<LabelId> labels;
};

TrainingSet::TrainingSet(const Matrix& vectors, const NumberedLabels& labels)
    : rows_(std::make_shared<Rows>()) {
  require_learnable(labels);
  static std::once_flag silenced;
  std::call_once(silenced, [] { set_print_string_function([](const char* /*text*/) {}); });

  rows_->nodes.resize(vectors.values.size() + 2 * vectors.rows());
  feature_node* next = rows_->nodes.data();
  for (const std::size_t row : shortest_first(vectors)) {
    rows_->starts.push_back(next);
    rows_->labels.push_back(labels.of_row[row]);
    const Vector vector = vectors.row(row);
    for (std::size_t i = 0; i < vector.size(); ++i) {
      *next++ = {static_cast<int>(vector.terms[i] + 1), vector.weights[i]};
    }
    *next++ = {static_cast<int>(vectors.columns + 1), 1};
    *next++ = {-1, 0};
    mean_squared_norm_ += squared_norm(vector) / static_cast<double>(vectors.rows());
  }
}

void TrainingSet::fit(Loss loss, double cost, double tolerance, LinearModel& model) const {
  const std::size_t columns = model.columns();
  // With two labels, one label against the rest is the mirror image of the other.
  const bool is_pair = model.labels() == 2;

  parallel_for(is_pair ? 1 : model.labels(), 1, [&](std::size_t label, std::size_t /*last*/) {
    // Given the labels +1 and -1, LIBLINEAR points the weights at +1, whichever comes first.
    std::vector<double> sides;
    sides.reserve(rows_->labels.size());
    for (const LabelId id : rows_->labels) sides.push_back(id == label ? 1 : -1);
    const std::vector<float> earlier = model.weights_of(static_cast<LabelId>(label));
    std::vector<double> start(earlier.begin(), earlier.end());
    start.push_back(model.biases[label] != 0 ? model.biases[label] : bias_alone(loss, sides));

    const problem task{.l = static_cast<int>(sides.size()),
                       .n = static_cast<int>(start.size()),
                       .y = sides.data(),
                       .x = rows_->starts.data(),
                       .bias = 1};
    // Only these two solvers take a start. The dual ones also draw from rand(), which all threads
    // share, so their results would vary.
    const parameter settings{.solver_type = loss == Loss::logistic ? L2R_LR : L2R_L2LOSS_SVC,
                             .eps = tolerance,
                             .C = cost,
                             .init_sol = start.data()};
    ::model* fitted = train(&task, &settings);
    const auto keep = [&](std::size_t as, double sign) {
      for (std::size_t column = 0; column < columns; ++column) {
        model.weight(column, as) = static_cast<float>(sign * fitted->w[column]);
      }
      model.biases[as] = static_cast<float>(sign * fitted->w[columns]);
    };
    keep(label, 1);
    if (is_pair) keep(1, -1);
    free_and_destroy_model(&fitted);
  });
}

}  // namespace bowline
