#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "bowline/core/configured.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/core/scorer.hpp"
#include "bowline/search/scan.hpp"

namespace bowline {

struct IndexView;

/// Gives exactly the hits of scan(), by the quickest way that the vectors and the scorer allow:
/// an inverted index or vector instructions nominate a few documents, and the scorer decides.
/// It is cheap to copy, and many threads may share it. Queries have the documents' columns.
/// Like scan(), it throws UsageError at a negative weight if the scorer refuses those.
class Ranker {
 public:
  /// Receives the hits of the queries from `first` on, in order and one batch at a time.
  using Sink = std::function<void(std::size_t first, std::span<const Hits> batch)>;

  /// The documents' arrays must outlive the ranker.
  Ranker(MatrixView documents, Configured<Scorer> scorer);
  /// The same with the index() of an earlier ranker, whose arrays must outlive this one too.
  /// One that comes from a file must first pass fits().
  Ranker(MatrixView documents, Configured<Scorer> scorer, const IndexView& index);

  Hits rank(Vector query, const Cutoff& cutoff = {}) const;
  /// The hits of each row of `queries`, found on all threads.
  std::vector<Hits> rank(MatrixView queries, const Cutoff& cutoff = {}) const;
  /// The same a batch at a time, so that the hits need not all be in memory.
  void rank(MatrixView queries, const Cutoff& cutoff, const Sink& sink) const;

  MatrixView documents() const;
  const Configured<Scorer>& scorer() const;
  /// What the ranker worked out from the documents, for saving.
  const IndexView& index() const;

 private:
  class State;
  std::shared_ptr<const State> state_;
};

}  // namespace bowline
