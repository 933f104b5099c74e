#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <string_view>

#include "bowline/core/registry.hpp"
#include "bowline/core/vectorizer.hpp"

namespace bowline::bench {

/// Each benchmark program defines this, and calls add() from it. It runs once --plugin files are
/// loaded. The library is limited to one thread.
void add_benchmarks();

/// Registers a benchmark that is timed in milliseconds by the clock.
benchmark::internal::Benchmark* add(const std::string& name,
                                    std::function<void(benchmark::State&)> body);

/// The built-in plugins and those named by --plugin.
const Registry& plugins();

/// A vectorizer that has not been fitted.
Vectorizer vectorizer(std::string_view tokenizer, std::string_view weighting);

/// The path of a file that corpora.py wrote: "gcide", "glosses", "fortunes" or "queries".
/// They are in the build folder, or else where BOWLINE_CORPORA says.
std::string corpus_path(std::string_view name);
/// Its documents, read once.
const Strings& corpus(std::string_view name);

}  // namespace bowline::bench
