#pragma once

#include <optional>

#include "bowline/cli/arguments.hpp"
#include "bowline/core/registry.hpp"
#include "bowline/embed/encoder.hpp"

namespace bowline::cli {

/// `--embedding`. It goes with pipeline_options().
OptionGroup embedding_options();

/// The word vectors of `--embedding`, if it was given.
std::optional<WordVectors> read_embedding(const Arguments& arguments);

/// The encoder that the pipeline's options and `--embedding` describe, not yet fitted.
Encoder read_encoder(const Arguments& arguments, const Registry& plugins);

/// The same for `search` and `index`. Without `--weighting` they use bm25, unless `--embedding` or
/// a scorer other than dot is named; then they use tfidf.
Encoder read_search_encoder(const Arguments& arguments, const Registry& plugins);

/// `--scorer`, or the command's default for it; failing both, the encoder's own.
Configured<Scorer> read_scorer(const Arguments& arguments, const Registry& plugins,
                               const Encoder& encoder);

/// Tells the user what share of the words had a vector: `note_coverage(encoder.coverage())`.
/// It says nothing of an empty coverage, such as that of sparse vectors.
void note_coverage(Coverage coverage);

}  // namespace bowline::cli
