#include "bowline/search/similar.hpp"

#include <numeric>

namespace bowline {
namespace {

/// The rows from `first` up to `last`.
Counts slice(const Counts& counts, std::size_t first, std::size_t last) {
  std::vector<std::size_t> rows(last - first);
  std::iota(rows.begin(), rows.end(), first);
  return select_rows(counts, rows);
}

Counts count(const Encoder& encoder, Source source) {
  return count_terms(encoder.pipeline().tokenizer, std::move(source), encoder.pipeline().order);
}

}  // namespace

void find_similar(const Documents& corpus, Encoder& encoder, const Configured<Scorer>& scorer,
                  const Cutoff& cutoff, const Ranker::Sink& sink) {
  Counts counts = count(encoder, corpus);
  const Matrix documents = encoder.fit_transform(counts, corpus.labels);
  const Matrix queries = encoder.transform(std::move(counts), Side::query);
  Ranker(documents.view(), scorer).rank_neighbors(cutoff, sink, queries.view());
}

void find_similar(const Documents& corpus, const Documents& others, Encoder& encoder,
                  const Configured<Scorer>& scorer, const Cutoff& cutoff,
                  const Ranker::Sink& sink) {
  Strings texts = corpus.texts;
  texts.append(others.texts);
  Strings labels = corpus.labels;
  labels.append(others.labels);
  if (labels.size() != texts.size()) labels.clear();

  const Counts counts = count(encoder, texts);
  encoder.fit_transform(counts, labels);
  const Matrix queries = encoder.transform(slice(counts, 0, corpus.size()), Side::query);
  const Matrix documents = encoder.transform(slice(counts, corpus.size(), texts.size()));
  Ranker(documents.view(), scorer).rank(queries.view(), cutoff, sink);
}

}  // namespace bowline
