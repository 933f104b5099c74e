#include "bowline/cli/embedding_options.hpp"

#include <fmt/core.h>

#include <utility>

#include "bowline/cli/pipeline_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/report/terminal.hpp"

namespace bowline::cli {

OptionGroup embedding_options() {
  return {"Word vectors",
          {{.name = "embedding",
            .value = "FILE",
            .help = "Make each document the mean of its words' vectors from this word2vec, GloVe "
                    "or fastText file, weighted by --weighting"}}};
}

std::optional<WordVectors> read_embedding(const Arguments& arguments) {
  if (!arguments.has("embedding")) return std::nullopt;
  return read_word_vectors(arguments.text("embedding"), note);
}

Encoder read_encoder(const Arguments& arguments, const Registry& plugins) {
  Pipeline pipeline = read_pipeline(arguments, plugins);  // Fails before a large file is read.
  return Encoder(std::move(pipeline), read_embedding(arguments));
}

Encoder read_search_encoder(const Arguments& arguments, const Registry& plugins) {
  Pipeline pipeline = read_pipeline(arguments, plugins);
  if (!arguments.has("weighting")) {
    const bool sums_weights =
        !arguments.has("embedding") &&
        (!arguments.has("scorer") || plugins.scorer(arguments.text("scorer")).name == "dot");
    pipeline.weighting = plugins.weighting(sums_weights ? "bm25" : "tfidf");
  }
  return Encoder(std::move(pipeline), read_embedding(arguments));
}

Configured<Scorer> read_scorer(const Arguments& arguments, const Registry& plugins,
                               const Encoder& encoder) {
  if (encoder.is_dense() && !arguments.has("scorer")) {
    return plugins.scorer(encoder.default_scorer());
  }
  return read_scorer(arguments, plugins, *encoder.pipeline().weighting);
}

void note_coverage(Coverage coverage) {
  if (coverage.tokens == 0) return;
  // Rounded down, so that 100% means all of them.
  const std::uint64_t per_thousand = 1000 * coverage.known / coverage.tokens;
  const double percent = static_cast<double>(per_thousand) / 10;
  note(fmt::format("{:g}% of {} had a vector{}", percent, counted(coverage.tokens, "word"),
                   coverage.share() < 0.5
                       ? "; do the vectors match the documents' language and --tokenizer?"
                       : ""));
}

}  // namespace bowline::cli
