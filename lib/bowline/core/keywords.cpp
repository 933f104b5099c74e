#include "bowline/core/keywords.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "bowline/core/error.hpp"
#include "bowline/core/keep_top.hpp"

namespace bowline {

std::vector<Keyword> keywords(Vector vector, std::size_t top) {
  std::vector<Keyword> found;
  found.reserve(vector.size());
  for (std::size_t i = 0; i < vector.size(); ++i) {
    if (vector.weights[i] > 0) found.push_back({vector.terms[i], vector.weights[i]});
  }
  keep_top(found, top, [](Keyword a, Keyword b) {
    return a.weight != b.weight ? a.weight > b.weight : a.term < b.term;
  });
  return found;
}

Matrix profile_groups(MatrixView documents, const std::vector<std::vector<std::size_t>>& groups) {
  std::vector<double> totals(documents.columns);
  for (std::size_t i = 0; i < documents.terms.size(); ++i) {
    totals[documents.terms[i]] += std::abs(documents.values[i]);
  }

  Matrix profiles{.columns = documents.columns};
  std::vector<std::optional<double>> sums(documents.columns);
  for (const std::vector<std::size_t>& rows : groups) {
    std::vector<TermId> terms;
    for (const std::size_t row : rows) {
      const Vector document = documents.row(row);
      for (std::size_t i = 0; i < document.size(); ++i) {
        std::optional<double>& sum = sums[document.terms[i]];
        if (!sum) terms.push_back(document.terms[i]);
        sum = sum.value_or(0) + std::abs(document.weights[i]);
      }
    }
    std::sort(terms.begin(), terms.end());

    const auto inside = static_cast<double>(rows.size());
    const double outside = std::max(1.0, static_cast<double>(documents.rows()) - inside);
    std::vector<float> weights;
    for (const TermId term : terms) {
      const double sum = std::exchange(sums[term], std::nullopt).value();
      weights.push_back(static_cast<float>(sum / inside - (totals[term] - sum) / outside));
    }
    profiles.add_row({terms, weights});
  }
  return profiles;
}

LabelProfiles profile_labels(MatrixView documents, const Strings& labels) {
  if (labels.size() != documents.rows()) throw UsageError("each document needs a label");
  std::map<std::string_view, std::vector<std::size_t>> rows_by_label;
  for (std::size_t row = 0; row < labels.size(); ++row) rows_by_label[labels[row]].push_back(row);
  Strings names;
  std::vector<std::vector<std::size_t>> groups;
  for (auto& [label, rows] : rows_by_label) {
    names.add(label);
    groups.push_back(std::move(rows));
  }
  return {std::move(names), profile_groups(documents, groups)};
}

}  // namespace bowline
