#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/statistics.hpp"

namespace bowline {

/// Some weightings treat a query differently from the documents that it is compared with.
enum class Side : std::uint8_t { document, query };

/// A named number on the way to a weight.
struct Step {
  std::string name;
  double value = 0;
};

/// One term of one document, on its way from a count to a weight.
struct Term {
  double count = 0;   ///< tf, at least 1.
  double idf = 1;     ///< The number that Weighting::fit gave this term.
  double weight = 0;  ///< For Weighting::weigh to set.
  std::vector<Step>* steps = nullptr;

  /// Returns `value`, and records it under `name` if someone has asked for an explanation.
  double note(std::string_view name, double value) const {
    if (steps != nullptr) record(name, value);
    return value;
  }

 private:
  [[gnu::cold]] void record(std::string_view name, double value) const;
};

/// One document or query that has at least one known term.
struct Row {
  std::span<Term> terms;
  Side side = Side::document;
  double length = 0;               ///< dl: its tokens, those of pruned and unknown terms included.
  double mean_length = 0;          ///< avgdl, in the fitted corpus.
  double mean_distinct_terms = 0;  ///< The mean size of `terms`, in the fitted corpus.
};

/// Ways to measure the size of a row: the root of its summed squares, or the sum of its magnitudes.
enum class Norm : std::uint8_t { l2, l1, none };

/// Divides the weights by their norm, and notes it. A row of zeros stays as it is.
void normalize(Row row, Norm norm);

/// Turns counts into weights. It is immutable, and many threads may share it: what it learns from
/// a corpus is plain numbers, which the library keeps and saves.
class Weighting {
 public:
  /// What the engine needs to know about a weighting.
  struct Traits {
    std::string scorer = "dot";  ///< The scorer to use when the user names none.
    std::size_t labels = 0;      ///< How many different labels fit() needs, if it is supervised.
  };

  virtual ~Weighting() = default;

  virtual Traits traits() const { return {}; }
  /// One finite number for each term, such as its idf. Unless overridden, each is 1.
  virtual std::vector<double> fit(const Statistics& corpus) const;
  /// Gives each term of the row a finite weight.
  virtual void weigh(Row row) const = 0;
};

}  // namespace bowline
