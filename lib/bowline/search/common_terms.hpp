#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/search/shortlist.hpp"

namespace bowline {

/// A column has room for the documents rounded up to a multiple of this.
inline constexpr std::size_t column_block = 64;

/// A common term's weight in every document, as a whole number of steps.
struct WeightColumn {
  const std::int16_t* steps = nullptr;
  float step = 0;
};

/// What a common term adds to the keys of one query, apart from what its postings have added.
struct ColumnShare {
  const std::int16_t* steps = nullptr;
  float step = 0;        ///< Times the weight in the query.
  float most = 0;        ///< Any excess over this has been added from the postings.
  float most_after = 0;  ///< The most that the query's later shares can add.
};

/// Terms such as "the" have long posting lists that rarely decide a ranking. A column for each
/// lets a search look up the few documents that matter. Columns are made when they are first
/// needed, so they take no room in a saved index. Many threads may share them.
class CommonTerms {
 public:
  /// The postings must outlive it.
  explicit CommonTerms(MatrixView postings);

  /// Whether a term in so many documents has a column.
  bool is_common(std::size_t documents) const { return documents > most_documents_of_rare_term_; }
  /// The column of a common term that has no negative weight.
  WeightColumn column(TermId term) const;
  /// How many entries each column has.
  std::size_t column_size() const { return column_size_; }

 private:
  MatrixView postings_;
  std::size_t most_documents_of_rare_term_;
  std::size_t column_size_;
  std::vector<TermId> terms_;
  mutable std::vector<std::once_flag> made_;
  mutable Buffer<std::int16_t> steps_;
};

/// Adds the shares and any offsets to the sums of the documents from `first` up to `last`, both
/// multiples of column_block. Writes the documents that reach `bar` to `found`, which has room for
/// them all, and returns how many they are. Leaves each of these sums at 0.
std::size_t sweep(std::span<const ColumnShare> shares, std::span<const float> offsets,
                  std::span<float> sums, std::size_t first, std::size_t last, float bar,
                  Candidate* found);

}  // namespace bowline
