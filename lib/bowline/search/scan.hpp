#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/core/scorer.hpp"

namespace bowline {

/// A document's number: its place in the corpus and its row in a matrix.
using DocumentId = std::uint32_t;
/// Stands for no document. A search takes fewer documents than this.
inline constexpr DocumentId no_document = std::numeric_limits<DocumentId>::max();

/// A document that a search found.
struct Hit {
  DocumentId document = 0;
  double score = 0;

  bool operator==(const Hit&) const = default;
};

/// The hits of one query, best first. Equal scores are in the order of the documents.
using Hits = std::vector<Hit>;

/// Where a list of hits ends.
struct Cutoff {
  /// A `top` that leaves nothing out.
  static constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

  std::size_t top = 10;  ///< At most so many hits.
  /// The worst score allowed: the least similarity, or the greatest distance.
  std::optional<double> worst_score = {};
};

/// The definition of a search: score every document that competes, and keep the best.
/// Under a similarity, a document competes if it shares a term with the query, whatever that term
/// weighs; under a distance, they all do. Ranker gives the same hits much sooner.
/// Throws UsageError at a negative weight if the scorer refuses those.
/// @param skipped A document to leave out, such as the query itself.
Hits scan(MatrixView documents, Vector query, const Scorer& scorer, const Cutoff& cutoff = {},
          DocumentId skipped = no_document);

/// Whether any term is listed in both vectors.
bool share_a_term(Vector a, Vector b);

/// Sorts hits as a search does, and drops those beyond the cutoff.
void keep_best(Hits& hits, Measure measure, const Cutoff& cutoff);

/// Throws UsageError if the scorer refuses negative weights and one of these is negative.
void check_weights(std::span<const float> weights, const Scorer& scorer);

}  // namespace bowline
