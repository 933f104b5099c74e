#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "bowline/learn/labels.hpp"

namespace bowline {

/// How well one label is predicted. A share of nothing is 0.
struct LabelScores {
  std::size_t documents = 0;  ///< That really have the label.
  double precision = 0;       ///< The share of its predictions that are right.
  double recall = 0;          ///< The share of its documents that get it.
  double f1 = 0;              ///< The harmonic mean of the two.
};

/// How often each label was taken for each other.
class Confusion {
 public:
  /// One cell off the diagonal.
  struct Mistake {
    LabelId actual = 0;
    LabelId predicted = 0;
    std::size_t count = 0;
  };

  /// Takes the true and the predicted label of each of one or more documents.
  Confusion(const Strings& actual, const Strings& predicted);

  /// Every label that is in either list, by code point.
  const Strings& labels() const { return labels_; }
  std::size_t count(LabelId actual, LabelId predicted) const;
  /// The commonest first.
  std::vector<Mistake> mistakes() const;
  LabelScores scores(LabelId label) const;

  double accuracy() const;
  /// The mean of the labels' F1, in which a rare label counts as much as a common one.
  double macro_f1() const;

 private:
  Strings labels_;
  std::map<std::pair<LabelId, LabelId>, std::size_t> counts_;
  std::vector<std::size_t> actual_;
  std::vector<std::size_t> predicted_;
  std::size_t documents_;
};

/// How much two groupings of the same items agree, whatever numbers they give their groups: from 0
/// for unrelated to 1 for the same. It is their mutual information over their mean entropy.
double normalized_mutual_information(const std::vector<std::uint32_t>& a,
                                     const std::vector<std::uint32_t>& b);

}  // namespace bowline
