#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "bowline/core/vectorizer.hpp"
#include "bowline/embed/word_vectors.hpp"

namespace bowline {

/// Joins what a vectorizer has learnt to word vectors, for a dense Encoder. Its terms are the
/// fitted ones, and after them the words of the vectors. Many threads may share it.
class Embedding {
 public:
  /// @param pruned_words The numbers, in `vectors`, of the words that pruning removed.
  Embedding(const Vectorizer& fitted, WordVectors vectors, std::vector<TermId> pruned_words);

  /// A token's term, or no_term if it was pruned, or is in neither the corpus nor the vectors.
  TermId find(std::string_view token) const;
  std::string_view spelling(TermId term) const;
  bool has_vector(TermId term) const { return term != no_term && word_of(term) != no_term; }
  std::span<const float> vector_of(TermId term) const { return vectors_[word_of(term)]; }
  /// A word that the corpus never had is weighed as its rarest terms are.
  double idf(TermId term) const { return term < idf_.size() ? idf_[term] : rarest_idf_; }
  /// Applies the fitted weighting to the terms of a text of `length` tokens.
  void weigh(std::span<Term> terms, Side side, std::uint64_t length) const;

  const WordVectors& vectors() const { return vectors_; }
  /// Ascending.
  std::span<const TermId> pruned_words() const { return pruned_words_; }

 private:
  TermId word_of(TermId term) const {
    const auto fitted = static_cast<TermId>(word_of_term_.size());
    return term < fitted ? word_of_term_[term] : term - fitted;
  }

  WordVectors vectors_;
  std::vector<TermId> pruned_words_;
  Vocabulary vocabulary_;
  std::vector<TermId> word_of_term_;
  Configured<Weighting> weighting_;
  std::vector<double> idf_;
  double rarest_idf_;
  double mean_length_ = 0;
  double mean_distinct_terms_ = 0;
};

/// Weighs the terms of one text after another, and takes the mean of their vectors.
/// Each thread needs its own.
class Averager {
 public:
  /// The embedding must outlive it.
  Averager(const Embedding& embedding, Side side) : embedding_(embedding), side_(side) {}

  /// Adds to the present text. Terms may come in any order, and more than once.
  void add(TermId term, float count = 1) {
    if (term != no_term) counts_.emplace_back(term, count);
  }
  /// Ends a text of `length` tokens, and adds its vector to `mean`.
  void finish(std::uint64_t length, std::span<float> mean);
  /// Ends a text as finish() does, and says how it came by its vector.
  VectorExplanation explain(std::uint64_t length);

 private:
  void gather();
  void weigh(std::uint64_t length);

  const Embedding& embedding_;
  Side side_;
  std::vector<std::pair<TermId, float>> counts_;
  std::vector<TermId> ids_;
  std::vector<Term> terms_;
};

}  // namespace bowline
