#include "bowline/search/engine.hpp"

#include <fmt/format.h>

#include "bowline/core/error.hpp"

namespace bowline {
namespace {

/// A sparse vector then lists no term, and the mean of no word vectors is all zeros.
bool has_no_known_word(Vector query, const Encoder& encoder) {
  return encoder.is_dense() ? squared_norm(query) == 0 : query.size() == 0;
}

}  // namespace

SearchEngine::SearchEngine(Source corpus, const Registry& plugins)
    : SearchEngine(std::move(corpus),
                   Encoder({plugins.tokenizer("words,lowercase"), plugins.weighting("bm25")}),
                   plugins.scorer("dot")) {}

SearchEngine::SearchEngine(Source corpus, Encoder encoder, Configured<Scorer> scorer)
    : SearchEngine(build(std::move(corpus), std::move(encoder), std::move(scorer))) {}

SearchEngine::SearchEngine(std::shared_ptr<const void> owner, Catalog catalog, Encoder encoder,
                           Ranker ranker)
    : owner_(std::move(owner)),
      catalog_(catalog),
      encoder_(std::move(encoder)),
      ranker_(std::move(ranker)) {}

SearchEngine SearchEngine::build(Source corpus, Encoder encoder, Configured<Scorer> scorer) {
  struct Contents {
    Collection collection;
    Matrix vectors;
  };
  Documents documents;
  Matrix vectors = encoder.fit_transform(
      observed(std::move(corpus), [&](const Documents& batch) { documents.append(batch); }));
  const auto contents =
      std::make_shared<Contents>(Contents{Collection(std::move(documents)), std::move(vectors)});
  return {contents, contents->collection.catalog(), std::move(encoder),
          Ranker(contents->vectors.view(), std::move(scorer))};
}

Hits SearchEngine::search(std::string_view query, const Cutoff& cutoff) const {
  const Matrix vector = encoder_.transform(Strings{query}, Side::query);
  return has_no_known_word(vector.row(0), encoder_) ? Hits() : ranker_.rank(vector.row(0), cutoff);
}

void SearchEngine::search(Source queries, const Cutoff& cutoff, const Sink& sink) const {
  const Hits none;
  const auto answer = [&](const Documents& batch, const Matrix& vectors) {
    ranker_.rank(vectors.view(), cutoff, [&](std::size_t query, std::span<const Hits> answers) {
      for (const Hits& hits : answers) {
        sink(batch, query, has_no_known_word(vectors.row(query), encoder_) ? none : hits);
        ++query;
      }
    });
  };
  encoder_.transform(std::move(queries), Side::query, answer);
}

HitExplanation SearchEngine::explain(std::string_view query, DocumentId document) const {
  if (document >= catalog_.size()) {
    throw UsageError(fmt::format("there is no document {} among {}, which count from 0", document,
                                 catalog_.size()));
  }
  return explain_hit(encoder_, *ranker_.scorer(), query, catalog_.texts[document]);
}

}  // namespace bowline
