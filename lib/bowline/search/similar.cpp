#include "bowline/search/similar.hpp"

namespace bowline {

void find_similar(const Documents& corpus, Encoder& encoder, const Configured<Scorer>& scorer,
                  const Cutoff& cutoff, const Ranker::Sink& sink) {
  Counts counts = encoder.count(corpus);
  const Matrix documents = encoder.fit_transform(counts, corpus.labels);
  const Matrix queries = encoder.transform(std::move(counts), Side::query);
  Ranker(documents.view(), scorer).rank_neighbors(cutoff, sink, queries.view());
}

void find_similar(const Documents& corpus, const Documents& others, Encoder& encoder,
                  const Configured<Scorer>& scorer, const Cutoff& cutoff,
                  const Ranker::Sink& sink) {
  Documents both = corpus;
  both.append(others);
  if (both.labels.size() != both.size()) both.labels.clear();
  encoder.fit(both);
  const Matrix queries = encoder.transform(corpus, Side::query);
  const Matrix documents = encoder.transform(others);
  Ranker(documents.view(), scorer).rank(queries.view(), cutoff, sink);
}

}  // namespace bowline
