#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bowline/search/plan.hpp"

namespace bowline {

/// Carries out plans, one at a time. It keeps a little memory for every document, and leaves it
/// clean after each plan, since clearing it all would take longer than most searches.
class Traversal {
 public:
  /// The terrain must outlive it.
  explicit Traversal(const Terrain& terrain);

  /// Returns the documents that may be hits, which are valid until the next call. Unless
  /// has_seen_all(), they are only those that share a term with the query.
  std::span<const Candidate> run(const Plan& plan);

  bool has_seen_all() const { return has_seen_all_; }
  /// No hit of the last plan has a lower key.
  double floor() const { return shortlist_.floor(); }

 private:
  /// One bit a document, so that it stays in the fastest cache.
  class DocumentSet {
   public:
    explicit DocumentSet(std::size_t documents) : words_(documents / 64 + 1) {}

    bool has(DocumentId id) const { return (words_[id / 64] >> id % 64 & 1) != 0; }
    void add(DocumentId id) { words_[id / 64] |= std::uint64_t{1} << id % 64; }
    void clear() { std::fill(words_.begin(), words_.end(), 0); }

   private:
    std::vector<std::uint64_t> words_;
  };

  static constexpr std::size_t stretch = 32 * column_block;  // Its sums fit the fastest cache.

  void add_up_overlaps();
  void examine_overlaps();
  bool examine_singles();
  void examine(std::size_t count);
  void examine_everything();
  float least_sum() const;

  const Terrain& terrain_;
  const Plan* plan_ = nullptr;
  Shortlist shortlist_;
  bool has_seen_all_ = false;
  std::size_t examined_ = 0;

  Buffer<float> sums_;
  DocumentSet seen_;
  DocumentSet overlapping_;           // The documents that are in more than one walk.
  std::vector<DocumentId> overlaps_;  // The same as a list.
  std::array<Candidate, stretch> found_;
};

}  // namespace bowline
