#pragma once

#include <span>

#include "bowline/core/matrix.hpp"
#include "bowline/core/scorer.hpp"
#include "bowline/search/scan.hpp"

namespace bowline {

/// What a Ranker works out before any query, in arrays that belong to someone else.
///
/// It rests on Scorer::dot_ranking: documents rank by their *key*, `scale * dot + offset`. With
/// the scale folded into the postings, one traversal serves every scorer that makes the promise.
struct IndexView {
  /// The inverted index. Row `t` lists the documents that have term `t` (in `terms`), each with
  /// its weight times its scale, heaviest first. Dense vectors need none, and have no rows.
  MatrixView postings;
  /// Each document's scale, for dense vectors only.
  std::span<const double> scales;
  /// Each document's offset. Empty if the scorer is a similarity and they are all 0.
  std::span<const double> offsets;
  /// The documents by falling offset: the ranking of those that share no term with a query.
  std::span<const DocumentId> by_offset;
  /// The greatest length of a document's vector times its scale.
  double longest = 0;
};

/// The owner of an IndexView's arrays.
class Index {
 public:
  /// Under a scorer that makes no promise, every scale is 1 and every offset 0.
  Index(MatrixView documents, const Scorer& scorer);

  IndexView view() const { return {postings_.view(), scales_, offsets_, by_offset_, longest_}; }

 private:
  Matrix postings_;
  Buffer<double> scales_;
  Buffer<double> offsets_;
  Buffer<DocumentId> by_offset_;
  double longest_ = 0;
};

/// Whether an index has the shape that these documents need, so that using it is safe.
bool fits(const IndexView& index, MatrixView documents);

}  // namespace bowline
