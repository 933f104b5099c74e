#include "bowline/evaluate/confusion.hpp"

#include <algorithm>
#include <cmath>

namespace bowline {
namespace {

double share(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// The entropy of the groups that `group_of` puts the items in.
template <class GroupOf>
double entropy(std::size_t items, GroupOf group_of) {
  std::map<decltype(group_of(0)), std::size_t> sizes;
  for (std::size_t item = 0; item < items; ++item) ++sizes[group_of(item)];
  double sum = 0;
  for (const auto& [group, size] : sizes) sum -= share(size, items) * std::log(share(size, items));
  return sum;
}

}  // namespace

Confusion::Confusion(const Strings& actual, const Strings& predicted) : documents_(actual.size()) {
  Strings both = actual;
  both.append(predicted);
  const NumberedLabels numbered(both);
  labels_ = numbered.names;
  actual_.resize(labels_.size());
  predicted_.resize(labels_.size());
  for (std::size_t row = 0; row < documents_; ++row) {
    const LabelId truth = numbered.of_row[row];
    const LabelId guess = numbered.of_row[documents_ + row];
    ++counts_[{truth, guess}];
    ++actual_[truth];
    ++predicted_[guess];
  }
}

std::size_t Confusion::count(LabelId actual, LabelId predicted) const {
  const auto found = counts_.find({actual, predicted});
  return found == counts_.end() ? 0 : found->second;
}

std::vector<Confusion::Mistake> Confusion::mistakes() const {
  std::vector<Mistake> all;
  for (const auto& [cell, times] : counts_) {
    if (cell.first != cell.second) all.push_back({cell.first, cell.second, times});
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const Mistake& a, const Mistake& b) { return a.count > b.count; });
  return all;
}

LabelScores Confusion::scores(LabelId label) const {
  const std::size_t right = count(label, label);
  return {.documents = actual_[label],
          .precision = share(right, predicted_[label]),
          .recall = share(right, actual_[label]),
          .f1 = share(2 * right, actual_[label] + predicted_[label])};
}

double Confusion::accuracy() const {
  std::size_t right = 0;
  for (LabelId label = 0; label < labels_.size(); ++label) right += count(label, label);
  return share(right, documents_);
}

double Confusion::macro_f1() const {
  double sum = 0;
  for (LabelId label = 0; label < labels_.size(); ++label) sum += scores(label).f1;
  return sum / static_cast<double>(labels_.size());
}

double normalized_mutual_information(const std::vector<std::uint32_t>& a,
                                     const std::vector<std::uint32_t>& b) {
  const double apart = entropy(a.size(), [&](std::size_t item) { return a[item]; }) +
                       entropy(a.size(), [&](std::size_t item) { return b[item]; });
  const double joint =
      entropy(a.size(), [&](std::size_t item) { return std::pair(a[item], b[item]); });
  return apart == 0 ? 1 : std::clamp((apart - joint) / (apart / 2), 0.0, 1.0);
}

}  // namespace bowline
