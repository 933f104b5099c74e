#include "bowline/io/model_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bowline {

namespace {

void write_pipeline(ContainerWriter& file, const Pipeline& pipeline) {
  file.add_text("model.tokenizer", pipeline.tokenizer.definition());
  file.add_text("model.weighting", pipeline.weighting.definition);
  file.add_text("model.order", name_of(pipeline.order));
  const auto& [min_df, max_df, max_terms] = pipeline.pruning;
  if (min_df) file.add_text("model.min-df", min_df->text());
  if (max_df) file.add_text("model.max-df", max_df->text());
  if (max_terms) file.add_number<std::uint64_t>("model.max-terms", *max_terms);
}

Pipeline read_pipeline(const Container& file, const Registry& plugins) {
  const auto text = [&](std::string_view name) {
    return file.has(name) ? std::optional(file.text(name)) : std::nullopt;
  };
  const std::string_view tokenizer = file.text("model.tokenizer");
  const std::string_view weighting = file.text("model.weighting");
  const Order order = file.text("model.order") == "sorted" ? Order::sorted : Order::first_seen;
  const auto min_df = text("model.min-df");
  const auto max_df = text("model.max-df");
  Pruning pruning;
  if (file.has("model.max-terms"))
    pruning.max_terms = file.number<std::uint64_t>("model.max-terms");
  try {
    if (min_df) pruning.min_df.emplace(*min_df);
    if (max_df) pruning.max_df.emplace(*max_df);
    pruning.check();
    return {plugins.tokenizer(tokenizer, Spelling::saved),
            plugins.weighting(weighting, Spelling::saved), order, pruning};
  } catch (const Error& error) {
    // Even a UsageError is the file's fault here, and not the command line's.
    throw Error(fmt::format("cannot use {}: {}", file.path(), error.what()));
  }
}

void write_statistics(ContainerWriter& file, const Statistics& corpus) {
  file.add_number("model.documents", corpus.documents);
  file.add_number("model.tokens", corpus.tokens);
  file.add_array("model.df", corpus.document_frequency);
  file.add_array("model.cf", corpus.collection_frequency);
  std::size_t index = 0;
  for (const auto& [label, frequency] : corpus.frequency_by_label) {
    file.add_text(fmt::format("model.label.{}", index), label);
    file.add_array(fmt::format("model.label.{}.df", index++), frequency);
  }
}

Statistics read_statistics(const Container& file, std::size_t terms) {
  const auto counts = [&](std::string_view name) {
    const auto numbers = file.array<std::uint64_t>(name, terms);
    return std::vector(numbers.begin(), numbers.end());
  };
  Statistics corpus{file.number<std::uint64_t>("model.documents"),
                    file.number<std::uint64_t>("model.tokens"), counts("model.df"),
                    counts("model.cf")};
  for (std::size_t index = 0; file.has(fmt::format("model.label.{}", index)); ++index) {
    corpus.frequency_by_label.emplace(file.text(fmt::format("model.label.{}", index)),
                                      counts(fmt::format("model.label.{}.df", index)));
  }
  return corpus;
}

}  // namespace

void write_vectorizer(ContainerWriter& file, const Vectorizer& vectorizer) {
  if (vectorizer.idf().empty())
    throw UsageError("the vectorizer must be fitted before it is saved");
  write_pipeline(file, vectorizer.pipeline());
  file.add_strings("model.terms", vectorizer.vocabulary().terms());
  write_statistics(file, vectorizer.statistics());
  file.add_array("model.idf", vectorizer.idf());
}

Vectorizer read_vectorizer(const Container& file, const Registry& plugins) {
  Pipeline pipeline = read_pipeline(file, plugins);
  const Vocabulary vocabulary(file.valid_strings("model.terms"));
  const auto idf = file.array<double>("model.idf", vocabulary.size());
  if (idf.empty() ||
      !std::all_of(idf.begin(), idf.end(), [](double x) { return std::isfinite(x); })) {
    throw file.damaged("its weights are missing, or are not finite numbers");
  }
  return {std::move(pipeline), Tally{vocabulary, read_statistics(file, vocabulary.size())},
          std::vector(idf.begin(), idf.end())};
}

void save_model(const Vectorizer& vectorizer, OutputFile& file) {
  ContainerWriter model(Saved::model);
  write_vectorizer(model, vectorizer);
  model.write([&](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

void save_model(const Vectorizer& vectorizer, const std::string& path) {
  OutputFile file(path);
  save_model(vectorizer, file);
}

Vectorizer load_model(const std::string& path, const Registry& plugins) {
  return read_vectorizer(Container(path), plugins);
}

}  // namespace bowline
