// Clustering, training and comparing, on WordNet's glosses.

#include "bowline/evaluate/comparison.hpp"
#include "bowline/learn/kmeans.hpp"
#include "support.hpp"

namespace bowline::bench {
namespace {

/// Every tenth gloss. WordNet keeps like meanings together, so a gloss's place makes a fair label.
Documents labelled_glosses(std::size_t labels) {
  const Strings& glosses = corpus("glosses");
  Documents sample;
  for (std::size_t row = 0; row < glosses.size(); row += 10) {
    sample.texts.add(glosses[row]);
    sample.labels.add(std::to_string(row * labels / glosses.size()));
  }
  return sample;
}

void cluster(benchmark::State& state, const char* corpus_name, std::size_t clusters) {
  const Matrix vectors = vectorizer("sklearn", "tfidf").fit_transform(corpus(corpus_name));
  while (state.KeepRunning()) benchmark::DoNotOptimize(kmeans(vectors, {.clusters = clusters}));
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(vectors.rows()));
}

void train(benchmark::State& state, Loss loss, std::size_t labels) {
  const Documents sample = labelled_glosses(labels);
  const Encoder encoder(vectorizer("sklearn", "tfidf").pipeline());
  while (state.KeepRunning()) benchmark::DoNotOptimize(Classifier(encoder, sample, {.loss = loss}));
  state.SetItemsProcessed(state.iterations() * std::ssize(sample.texts));
}

void predict(benchmark::State& state) {
  const Classifier classifier(Encoder(vectorizer("sklearn", "tfidf").pipeline()),
                              labelled_glosses(20), {.cost = 1});
  const Strings& texts = corpus("glosses");
  while (state.KeepRunning()) benchmark::DoNotOptimize(classifier.predict(texts));
  state.SetItemsProcessed(state.iterations() * std::ssize(texts));
}

/// The default methods, each asked to find 100 glosses from their first forty bytes.
void compare_searches(benchmark::State& state) {
  const Documents sample = labelled_glosses(2);
  std::vector<JudgedQuery> queries;
  for (std::size_t row = 0; queries.size() < 100; row += sample.size() / 100) {
    queries.push_back({"", std::string(sample.texts[row].substr(0, 40)), {{row, 1}}, {1}});
  }
  const std::vector<Method> methods = combine({}, plugins());
  while (state.KeepRunning())
    benchmark::DoNotOptimize(compare_on_queries(methods, sample, queries));
}

}  // namespace

void add_benchmarks() {
  add("cluster/glosses/20", [](benchmark::State& state) { cluster(state, "glosses", 20); });
  add("cluster/fortunes/200", [](benchmark::State& state) { cluster(state, "fortunes", 200); });
  for (const Loss loss : {Loss::logistic, Loss::svm}) {
    for (const std::size_t labels : {2, 20}) {
      add("train/" + std::string(name_of(loss)) + "/" + std::to_string(labels),
          [=](benchmark::State& state) { train(state, loss, labels); });
    }
  }
  add("predict/glosses", predict);
  add("compare/search", compare_searches);
}

}  // namespace bowline::bench
