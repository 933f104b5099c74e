#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/counts.hpp"
#include "bowline/core/term_encoder.hpp"

namespace bowline {

/// A batch on its way through a pipeline.
struct CountedBatch {
  Documents documents;
  Matrix counts;  ///< By a Counter's own term numbers, in no order.
  std::vector<std::uint64_t> lengths;
};

/// One thread's counting. It numbers the terms in the order that it meets them.
class Counter {
 public:
  explicit Counter(const Chain& tokenizer) : encoder_(tokenizer) {}

  /// Fills in the counts and lengths of a batch.
  void count(CountedBatch& batch);
  /// All that has been counted so far.
  /// @param new_ids Receives the map from the counter's own numbers to the tally's.
  Tally tally(Order order, std::vector<TermId>& new_ids) const;

  const TermEncoder& encoder() const { return encoder_; }

 private:
  /// Side by side, so that a term costs one visit to memory.
  struct Usage {
    std::uint64_t total;
    std::uint32_t documents;
    std::uint32_t in_this_document;
  };

  void add_row(std::span<const TermId> tokens, Matrix& counts);

  TermEncoder encoder_;
  Buffer<Usage> usage_;
  std::vector<TermId> used_;  // The terms that any document has, in the order of first use.
  std::uint64_t documents_ = 0;
  std::uint64_t tokens_ = 0;
};

}  // namespace bowline
