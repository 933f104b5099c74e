#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bowline/evaluate/judgements.hpp"
#include "bowline/evaluate/methods.hpp"
#include "bowline/evaluate/significance.hpp"
#include "bowline/learn/classifier.hpp"

namespace bowline {

/// How methods are put to the test.
enum class Task : std::uint8_t {
  search,      ///< They rank documents for judged queries.
  classifier,  ///< A linear classifier learns labels from their vectors. No scorer takes part.
  neighbors,   ///< The nearest labelled documents, by their scorer, vote for a label.
};

/// A measure of quality.
struct Metric {
  std::string key;    ///< For programs: "ndcg@10".
  std::string title;  ///< For people: "nDCG@10".
};

/// What a method takes.
struct Expense {
  double seconds = 0;               ///< To tokenize, to weigh, and to search or cross-validate.
  double megabytes_per_second = 0;  ///< Of text turned into vectors.
  std::size_t terms = 0;            ///< In the vocabulary of the whole corpus.
  std::size_t bytes = 0;            ///< For that vocabulary, the vectors and any word vectors.
};

/// How one method did.
struct Result {
  Method method;
  std::vector<double> metrics = {};  ///< One for each of Comparison::metrics.
  std::vector<double> scores = {};   ///< The first metric for each query or document.
  Interval interval = {};            ///< For the first metric.
  /// The chance of trailing the best method so far by luck alone, corrected for the number of
  /// methods that were tested against it. The best has none.
  std::optional<double> p_value = {};
  Expense expense = {};
  std::optional<Coverage> coverage = {};  ///< For a dense method.

  /// Whether it trails the best by more than luck.
  bool is_worse() const { return p_value && *p_value < significance_level; }
};

/// A query or a label on which two methods differ.
struct Difference {
  /// How one of them did.
  struct Outcome {
    double score = 0;  ///< nDCG@10, or F1.
    /// For a query, its first hit. For a label, a document that only this method got right.
    std::string example = {};
  };

  std::string subject;  ///< The query's text, or the label.
  Outcome best;
  Outcome rival;
};

/// Methods side by side.
struct Comparison {
  Task task = Task::search;
  std::vector<Metric> metrics = {};  ///< The first one decides.
  std::vector<Result> results = {};  ///< The best first; equals keep their order.
  std::size_t documents = 0;
  std::size_t folds = 0;                ///< With labels.
  std::optional<double> baseline = {};  ///< With labels: the accuracy of the commonest one.

  /// The place in `results` of the highest method that scores differently from the best anywhere.
  std::optional<std::size_t> rival = {};
  std::vector<Difference> differences = {};  ///< The largest few between those two.
};

/// Hears, before each method is tried, how many are done.
using OnMethod = std::function<void(std::size_t done)>;

// These two count the corpus once for each tokenizer, and need at least one method. They try one
// method at a time on all threads, so that the times can be compared.

/// nDCG@10, MAP, MRR, P@10 and recall@100 by trec_eval's rules, which put equal scores in order of
/// descending id. Differences are judged by the paired t-test.
Comparison compare_on_queries(const std::vector<Method>& methods, const Documents& corpus,
                              const std::vector<JudgedQuery>& queries,
                              const OnMethod& on_method = {});

/// How to test methods on labels.
struct LabelTest {
  std::size_t folds = 5;
  Training training = {};     ///< Its seed also picks the folds.
  bool by_neighbors = false;  ///< Whether the task is Task::neighbors and not Task::classifier.
};

/// Accuracy and macro-F1, cross-validated on the same folds for all. Differences are judged by
/// McNemar's test. Throws Error if the corpus's labels cannot be learnt or tested.
Comparison compare_on_labels(const std::vector<Method>& methods, const Documents& corpus,
                             const LabelTest& test = {}, const OnMethod& on_method = {});

}  // namespace bowline
