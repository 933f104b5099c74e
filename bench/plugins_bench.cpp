// Every registered tokenizer, weighting and scorer, on real text.

#include "support.hpp"

namespace bowline::bench {
namespace {

void tokenize(benchmark::State& state, const std::string& name, const char* corpus_name) {
  const Strings& texts = corpus(corpus_name);
  const Chain chain = plugins().tokenizer(name);
  while (state.KeepRunning()) benchmark::DoNotOptimize(count_terms(chain, texts));
  state.SetBytesProcessed(state.iterations() * std::ssize(texts.bytes()));
}

void weigh(benchmark::State& state, const std::string& name) {
  Vectorizer model = vectorizer("words,lowercase", name);
  const Counts counts = count_terms(model.pipeline().tokenizer, corpus("glosses"));
  const std::size_t kinds = model.pipeline().weighting->traits().labels;
  Strings labels;
  for (std::size_t row = 0; row < counts.matrix.rows() && kinds > 0; ++row) {
    labels.add(std::to_string(row % kinds));
  }
  while (state.KeepRunning()) benchmark::DoNotOptimize(model.fit_transform(counts, labels));
  state.SetItemsProcessed(state.iterations() * std::ssize(counts.matrix.values));
}

void score(benchmark::State& state, const std::string& name) {
  const auto scorer = plugins().scorer(name);
  const Matrix vectors = vectorizer("words,lowercase", "tfidf").fit_transform(corpus("glosses"));
  while (state.KeepRunning()) {
    for (std::size_t row = 1; row < vectors.rows(); ++row) {
      benchmark::DoNotOptimize(scorer->score(vectors.row(row - 1), vectors.row(row), Sum()));
    }
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(vectors.rows() - 1));
}

}  // namespace

void add_benchmarks() {
  for (const Manual& manual : plugins().manuals(Kind::tokenizer)) {
    for (const char* text : {"glosses", "fortunes"}) {
      add("tokenizer/" + manual.name + "/" + text,
          [name = manual.name, text](auto& state) { tokenize(state, name, text); });
    }
  }
  for (const Manual& manual : plugins().manuals(Kind::weighting)) {
    add("weighting/" + manual.name, [name = manual.name](auto& state) { weigh(state, name); });
  }
  for (const Manual& manual : plugins().manuals(Kind::scorer)) {
    add("scorer/" + manual.name, [name = manual.name](auto& state) { score(state, name); });
  }
}

}  // namespace bowline::bench
