#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/scorer.hpp"
#include "bowline/core/vectorizer.hpp"
#include "bowline/embed/word_vectors.hpp"

namespace bowline {

class Container;
class ContainerWriter;
class Embedding;
class Registry;

/// How many of the tokens of some documents had a word vector.
struct Coverage {
  std::uint64_t tokens = 0;
  std::uint64_t known = 0;

  /// From 0 to 1.
  double share() const {
    return tokens == 0 ? 0 : static_cast<double>(known) / static_cast<double>(tokens);
  }
};

/// The coverage of a corpus that is already counted.
Coverage coverage_of(const Tally& tally, const WordVectors& vectors);

/// Turns text into vectors, sparse or dense. Without word vectors it is just its Vectorizer.
///
/// With them, a text is the weighted mean of its words' vectors, Σ wᵢ·vᵢ / Σ |wᵢ|, over the words
/// that have one. A negative weight pushes the mean away from its word, and a text with no known
/// word, or only weights of 0, is the zero vector. A word that the fitted corpus never had is
/// weighed as its rarest terms are; a word that pruning removed stays out.
///
/// The const methods may be called from many threads at once. Copies share the word vectors.
class Encoder {
 public:
  using Sink = Vectorizer::Sink;

  /// An encoder that has not been fitted.
  explicit Encoder(Pipeline pipeline, std::optional<WordVectors> vectors = {});
  /// One that was fitted earlier, from what the methods of the same names returned.
  explicit Encoder(Vectorizer vectorizer, std::optional<WordVectors> word_vectors = {},
                   std::vector<TermId> pruned_words = {});

  /// Counts with the pipeline's tokenizer and order, for the methods that take Counts.
  Counts count(Source source) const;

  // As Vectorizer's methods. Fitting also throws Error if no word that it keeps has a vector.

  void fit(Source source);
  Matrix fit_transform(Source source);
  Matrix fit_transform(Counts counts, const Strings& labels = {});
  Matrix transform(Source source, Side side = Side::document) const;
  /// Returns the coverage of the source, which is empty without word vectors.
  Coverage transform(Source source, Side side, const Sink& sink) const;
  Matrix transform(Counts counts, Side side = Side::document) const;

  /// How a text came by its vector. With word vectors it lists the words that went into the mean,
  /// and `weight` is each one's factor in it, wᵢ / Σ |wᵢ|. term() gives their spelling.
  VectorExplanation explain(std::string_view text, Side side = Side::document) const;
  /// The spelling of a term of an explanation, which need not be in the fitted vocabulary.
  std::string_view term(TermId term) const;
  /// Each term's part of the dot product of an explained text's vector with `direction`, such as a
  /// query or a classifier's weights. There is one for each term of `text`, in the same order.
  std::vector<Share> shares_along(Vector direction, const VectorExplanation& text) const;
  /// The tokens of a text that add nothing to its vector because they are unknown, each once.
  std::vector<std::string> unknown_terms(std::string_view text) const;

  /// Whether it has word vectors. If so, columns are dimensions and not terms.
  bool is_dense() const { return vectors_.has_value(); }
  std::size_t columns() const;
  /// The name of the scorer to use when the user names none: cosine, or the weighting's own.
  std::string default_scorer() const;
  /// The coverage of the fitted corpus, pruned words included. It is empty without word vectors,
  /// and for an encoder that was fitted earlier.
  Coverage coverage() const { return coverage_; }

  const Pipeline& pipeline() const { return vectorizer_.pipeline(); }
  /// The sparse half: the fitted vocabulary and its weights.
  const Vectorizer& vectorizer() const { return vectorizer_; }
  const std::optional<WordVectors>& word_vectors() const { return vectors_; }
  /// The numbers, in word_vectors(), of the words that pruning removed. Ascending.
  std::span<const TermId> pruned_words() const;

 private:
  void adopt(const Tally& before_pruning);
  const Embedding& embedding() const;

  Vectorizer vectorizer_;
  std::optional<WordVectors> vectors_;
  std::shared_ptr<const Embedding> embedding_;  // Once a dense encoder is fitted.
  Coverage coverage_;
};

/// Adds a fitted encoder to a .bowline file: its vectorizer, and any word vectors as sections whose
/// names start with "embedding.". It must last until the file is written.
void write_encoder(ContainerWriter& file, const Encoder& encoder);

/// Reads what write_encoder() or write_vectorizer() wrote. The result keeps what it needs of the
/// file alive, and does not need the file that the word vectors first came from.
Encoder read_encoder(const Container& file, const Registry& plugins);

}  // namespace bowline
