// From texts in memory to a TF-IDF matrix, as a C++ program that uses the library sees it.

#include "support.hpp"

namespace bowline::bench {
namespace {

void fit_transform(benchmark::State& state, const char* tokenizer, const char* corpus_name) {
  const Strings& texts = corpus(corpus_name);
  Vectorizer model = vectorizer(tokenizer, "tfidf");
  while (state.KeepRunning()) benchmark::DoNotOptimize(model.fit_transform(texts));
  state.SetBytesProcessed(state.iterations() * std::ssize(texts.bytes()));
}

/// One short text a call, as a server would ask.
void transform_each(benchmark::State& state) {
  Vectorizer model = vectorizer("sklearn", "tfidf");
  model.fit(corpus("glosses"));
  const Strings& queries = corpus("queries");
  while (state.KeepRunning()) {
    for (const std::string_view query : queries)
      benchmark::DoNotOptimize(model.transform(Strings{query}));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(queries));
}

}  // namespace

void add_benchmarks() {
  for (const char* text : {"gcide", "fortunes"}) {
    for (const char* tokenizer :
         {"sklearn", "sklearn,ngrams", "lowercase", "lowercase,stopwords,stem"}) {
      add(std::string("fit_transform/") + text + "/" + tokenizer,
          [=](auto& state) { fit_transform(state, tokenizer, text); });
    }
  }
  add("transform/one text a call", transform_each);
}

}  // namespace bowline::bench
