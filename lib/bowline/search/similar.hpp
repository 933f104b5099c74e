#pragma once

#include "bowline/embed/encoder.hpp"
#include "bowline/search/ranker.hpp"

namespace bowline {

/// Gives the hits of each document among the others to the sink, on all threads.
/// @param as_queries The same documents, weighed as queries.
void find_neighbors(const Matrix& documents, const Matrix& as_queries,
                    const Configured<Scorer>& scorer, const Cutoff& cutoff,
                    const Ranker::Sink& sink);

// Each of these fits the encoder, weighs each document in turn as a query, and gives its hits to
// the sink. They use all threads.

/// Finds each document's nearest others.
void find_similar(const Documents& corpus, Encoder& encoder, const Configured<Scorer>& scorer,
                  const Cutoff& cutoff, const Ranker::Sink& sink);

/// Finds the nearest of `others` to each of `corpus`: a fuzzy join. The encoder is fitted to both,
/// so that a word which only one side has still counts against a match.
void find_similar(const Documents& corpus, const Documents& others, Encoder& encoder,
                  const Configured<Scorer>& scorer, const Cutoff& cutoff, const Ranker::Sink& sink);

}  // namespace bowline
