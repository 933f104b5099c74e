#pragma once

#include <vector>

#include "bowline/search/common_terms.hpp"
#include "bowline/search/index.hpp"
#include "bowline/search/shortlist.hpp"

namespace bowline {

/// All that planning and traversing need to know about a corpus. Many threads may share it.
struct Terrain {
  Terrain(MatrixView rows, const IndexView& saved, Measure direction);

  MatrixView documents;
  IndexView index;
  Measure measure;
  CommonTerms common;
  Buffer<float> offsets;  ///< The index's, rounded and as long as a column; or none.
  // Of the documents that have any term:
  double lowest_offset = 0;
  double highest_offset = 0;
};

/// Postings to add up, heaviest first.
struct Walk {
  std::span<const DocumentId> documents;
  std::span<const float> weights;
  float factor = 0;
  float shift = 0;

  /// What a posting adds to its document's sum.
  float sum(std::size_t posting) const { return factor * weights[posting] + shift; }
};

/// Decides how much of each posting list a query has to read. A document's key is its offset plus
/// one contribution a term, and each term is treated in one of three ways:
///
/// - A rare term is *walked*: its postings are added up.
/// - A common term is *looked up* in its column, for the documents that are still in the running.
///   If a few outliers make its contribution seem large, those alone are walked.
/// - Under a high threshold, the longest lists are *left out*, as they could not add enough.
///
/// If a contribution can be negative, or nothing rules out a key of 0, every term is walked.
class Plan {
 public:
  /// Replaces the plan, and keeps its memory. Returns false if the weights are too large for it.
  bool make(const Terrain& terrain, Vector query, Goal wanted);

  Goal goal;  ///< With a floor that is as high as the postings can show at a glance.
  Doubt doubt;
  std::vector<Walk> walks;           ///< Those likely to hold the best documents first.
  std::vector<ColumnShare> lookups;  ///< Those that can add the most first.
  double unwalked = 0;  ///< The most that a document can gain after the walks, offset included.

 private:
  struct QueryTerm {
    TermId id = 0;
    float weight = 0;
    Vector list;  // Its documents, and its weight in each.

    double contribution(std::size_t rank) const { return double{weight} * list.weights[rank]; }
  };

  void prune(const Terrain& terrain, bool has_threshold);
  std::size_t leave_out(const Terrain& terrain, std::size_t rare);
  double look_up(const Terrain& terrain, std::span<const QueryTerm> common);
  void walk(std::span<const QueryTerm> terms);

  std::vector<QueryTerm> terms_;  // The rarest first.
};

}  // namespace bowline
