// Training, loading and using word vectors, as a C++ program that uses the library sees it.

#include <filesystem>

#include "bowline/embed/encoder.hpp"
#include "bowline/embed/neighbors.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/embed/word2vec.hpp"
#include "support.hpp"

namespace bowline::bench {
namespace {

WordVectors train_one_epoch(Architecture method) {
  return train_word2vec(plugins().tokenizer("sklearn"), corpus("gcide"),
                        {.method = method, .epochs = 1});
}

const WordVectors& trained() {
  static const WordVectors vectors = train_one_epoch(Architecture::cbow);
  return vectors;
}

void train(benchmark::State& state, Architecture method) {
  const Strings& texts = corpus("gcide");
  while (state.KeepRunning()) benchmark::DoNotOptimize(train_one_epoch(method));
  state.SetBytesProcessed(state.iterations() * std::ssize(texts.bytes()));
}

void load(benchmark::State& state, const char* extension) {
  const std::string path = corpus_path("gcide") + extension;
  OutputFile file(path);
  write_word_vectors(trained(), vector_format_of(path), file);
  file.commit();
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_word_vectors(path));
  state.SetItemsProcessed(state.iterations() * std::ssize(trained()));
  std::filesystem::remove(path);
}

void average(benchmark::State& state) {
  const Strings& texts = corpus("glosses");
  Encoder encoder(vectorizer("sklearn", "tfidf").pipeline(), trained());
  while (state.KeepRunning()) benchmark::DoNotOptimize(encoder.fit_transform(texts));
  state.SetBytesProcessed(state.iterations() * std::ssize(texts.bytes()));
}

void solve_analogy(benchmark::State& state) {
  const WordQuery query = parse_word_query(trained(), "king - man + woman");
  while (state.KeepRunning()) benchmark::DoNotOptimize(nearest_words(trained(), query));
}

}  // namespace

void add_benchmarks() {
  add("word2vec/skipgram", [](auto& state) { train(state, Architecture::skipgram); });
  add("word2vec/cbow", [](auto& state) { train(state, Architecture::cbow); });
  add("load/binary", [](auto& state) { load(state, ".bin"); });
  add("load/text", [](auto& state) { load(state, ".vec"); });
  add("average/glosses", average);
  add("neighbors/analogy", solve_analogy);
}

}  // namespace bowline::bench
