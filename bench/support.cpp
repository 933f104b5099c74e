#include "support.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <map>

#include "bowline/core/parallel.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/io/plugin_loader.hpp"

namespace bowline::bench {
namespace {

Registry& registry() {
  static Registry all = builtin_plugins();
  return all;
}

}  // namespace

benchmark::internal::Benchmark* add(const std::string& name,
                                    std::function<void(benchmark::State&)> body) {
  return benchmark::RegisterBenchmark(name.c_str(), std::move(body))
      ->Unit(benchmark::kMillisecond)
      ->UseRealTime();
}

const Registry& plugins() { return registry(); }

Vectorizer vectorizer(std::string_view tokenizer, std::string_view weighting) {
  return Vectorizer({plugins().tokenizer(tokenizer), plugins().weighting(weighting)});
}

std::string corpus_path(std::string_view name) {
  const char* folder = std::getenv("BOWLINE_CORPORA");
  return fmt::format("{}/{}.txt", folder != nullptr ? folder : BOWLINE_CORPORA, name);
}

const Strings& corpus(std::string_view name) {
  static std::map<std::string, Strings> corpora;
  Strings& texts = corpora[std::string(name)];
  if (texts.empty()) texts = read_corpus({corpus_path(name)}).texts;
  return texts;
}

}  // namespace bowline::bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);  // Takes out the options that it knows.
  for (int i = 1; i < argc; i += 2) {
    if (argv[i] != std::string_view("--plugin") || i + 1 == argc) {
      fmt::print(stderr, "usage: {} [--plugin FILE]... [--benchmark_filter=REGEX]\n", argv[0]);
      return 2;
    }
    bowline::load_plugin(bowline::bench::registry(), argv[i + 1]);
  }
  const bowline::ThreadLimit one_thread(1);
  bowline::bench::add_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
