#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bowline/search/index.hpp"
#include "bowline/search/shortlist.hpp"

namespace bowline {

/// One query on its way through a Nominator.
struct Request {
  Vector query;
  Goal goal;
  /// For the nominator to fill with documents that compete, each once, every hit among them.
  std::vector<DocumentId> nominees;
  /// Set instead if it cannot tell, so that every document has to be scored.
  bool needs_scan = false;
};

/// Narrows a search down to the few documents that are worth scoring. Many threads may share one.
class Nominator {
 public:
  /// The most requests in one call.
  static constexpr std::size_t batch = 16;

  virtual ~Nominator() = default;
  virtual void nominate(std::span<Request> requests) const = 0;
};

// What these are given must outlive them.

/// For sparse vectors and a scorer that makes the promise: a pruned walk through the postings.
std::unique_ptr<Nominator> sparse_nominator(MatrixView documents, const IndexView& index,
                                            Measure measure);
/// For dense vectors and a scorer that makes the promise: every dot product, in floats.
std::unique_ptr<Nominator> dense_nominator(MatrixView documents, const IndexView& index);
/// For sparse vectors and any similarity: the documents that share a term with the query.
std::unique_ptr<Nominator> sharing_nominator(const IndexView& index);

}  // namespace bowline
