#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "bowline/core/chain.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/embed/network.hpp"
#include "bowline/embed/word_vectors.hpp"

namespace bowline {

/// The farthest that a context word may be from its centre, and the most wrong answers for one.
inline constexpr std::size_t max_window = 1'000;
inline constexpr std::size_t max_negative = 1'000;

/// How to train Word2Vec.
struct Word2VecSettings {
  Architecture method = Architecture::skipgram;
  std::size_t dimensions = 100;
  std::size_t window = 5;       ///< Each centre's context reaches from 1 to so many words each way.
  std::size_t negative = 5;     ///< Wrong answers for each right one.
  std::uint64_t min_count = 5;  ///< Rarer words get no vector.
  double sample = 1e-3;         ///< Words with a larger share are thinned out; 0 keeps them all.
  std::size_t epochs = 5;       ///< Passes over the corpus.
  double rate = 0.05;           ///< The size of the first steps; it falls steadily to nearly 0.
  std::uint32_t seed = 1;
  /// Is told the share of the training that is done, from any thread, often.
  std::function<void(double share)> progress = {};
};

/// Learns a vector for each common word of a corpus, the commonest first, on all threads. With one
/// thread, the same settings give the same numbers on the same processor. No window reaches beyond
/// its document, and documents may be of any length. The corpus is read once and need not fit in
/// memory: see TokenSpool. Throws UsageError at a setting out of range, and Error if there is
/// nothing to learn from.
WordVectors train_word2vec(const Chain& tokenizer, Source source,
                           const Word2VecSettings& settings = {});

}  // namespace bowline
