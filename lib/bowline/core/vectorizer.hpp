#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/chain.hpp"
#include "bowline/core/counts.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/core/pruning.hpp"
#include "bowline/core/weighting.hpp"

namespace bowline {

/// The choices that turn text into vectors, before any corpus has been seen.
struct Pipeline {
  Chain tokenizer;
  Configured<Weighting> weighting;
  Order order = Order::sorted;
  Pruning pruning = {};
};

/// How one term of one text came by its weight.
struct WeightExplanation {
  TermId term = 0;
  double count = 0;
  std::vector<Step> steps;  ///< As the weighting named them.
  float weight = 0;
};

/// How a text came by its vector.
struct VectorExplanation {
  std::uint64_t length = 0;              ///< Its tokens, known or not.
  std::vector<WeightExplanation> terms;  ///< Ascending.
};

/// Learns a vocabulary and its weights from one corpus, then turns any text into a vector.
/// The const methods may be called from many threads at once. Fitting again replaces all that was
/// learnt, and transforming before fitting throws UsageError.
class Vectorizer {
 public:
  /// Receives each batch of a source with its vectors, in order and one at a time.
  using Sink = std::function<void(const Documents& batch, const Matrix& vectors)>;

  explicit Vectorizer(Pipeline pipeline);
  /// A vectorizer that was fitted earlier. Throws Error unless the arrays have one entry a term.
  Vectorizer(Pipeline pipeline, Tally tally, std::vector<double> idf);

  /// Needs memory for the vocabulary alone, unless the weighting needs the source's labels.
  void fit(Source source);
  /// Prunes a tally that is in the pipeline's order, and fits the weighting to the rest.
  void fit(Tally tally);
  /// As fit() and then transform(), in one reading.
  Matrix fit_transform(Source source);
  /// The same for documents that are already counted. Only a supervised weighting needs labels.
  Matrix fit_transform(Counts counts, const Strings& labels = {});

  /// One row a document. Unknown terms are left out, but count towards its length.
  Matrix transform(Source source, Side side = Side::document) const;
  /// The same a batch at a time, with memory for the vectorizer alone.
  void transform(Source source, Side side, const Sink& sink) const;
  /// The same for documents that the same tokenizer has already counted.
  Matrix transform(Counts counts, Side side = Side::document) const;

  VectorExplanation explain(std::string_view text, Side side = Side::document) const;
  /// The tokens of a text that are not in the vocabulary, each once.
  std::vector<std::string> unknown_terms(std::string_view text) const;

  const Pipeline& pipeline() const { return pipeline_; }
  const Tally& tally() const { return tally_; }
  const Vocabulary& vocabulary() const { return tally_.vocabulary; }
  const Statistics& statistics() const { return tally_.statistics; }
  /// The number that the weighting fitted to each term.
  const std::vector<double>& idf() const { return idf_; }

 private:
  class RowWeigher;

  void adopt(Tally tally, std::vector<double> idf);
  void require_fitted() const;
  void weigh(Matrix& counts, std::span<const std::uint64_t> lengths, Side side) const;

  Pipeline pipeline_;
  Tally tally_;
  std::vector<double> idf_;
  double mean_length_ = 0;
  double mean_distinct_terms_ = 0;
};

}  // namespace bowline
