#include "bowline/cli/pipeline_options.hpp"

#include <fmt/format.h>

#include "bowline/core/error.hpp"

namespace bowline::cli {

namespace {

constexpr const char* default_tokenizer = "words,lowercase";
constexpr const char* default_weighting = "tfidf";

/// The option's value or its default; or `otherwise`, if it has neither.
std::string value_or(const Arguments& arguments, std::string_view name,
                     const std::string& otherwise) {
  const std::vector<std::string> values = arguments.texts(name);
  return values.empty() ? otherwise : values.back();
}

std::optional<DocumentLimit> read_limit(const Arguments& arguments, const std::string& name) {
  if (arguments.texts(name).empty()) return std::nullopt;
  return DocumentLimit(arguments.text(name), "--" + name);
}

Pruning read_pruning(const Arguments& arguments) {
  Pruning pruning{read_limit(arguments, "min-df"), read_limit(arguments, "max-df")};
  if (!arguments.texts("max-terms").empty()) pruning.max_terms = arguments.integer("max-terms");
  pruning.check();
  return pruning;
}

Order read_order(const Arguments& arguments) {
  return arguments.find("order") == nullptr ? Order::sorted : arguments.choice<Order>("order");
}

}  // namespace

OptionGroup pipeline_options() {
  return {
      "From text to vectors",
      {{.name = "tokenizer",
        .value = "CHAIN",
        .help = "Stages with commas between them, such as stopwords,stem,ngrams:max=2; 'bowline "
                "plugins' lists them",
        .fallback = default_tokenizer},
       {.name = "weighting",
        .value = "PLUGIN",
        .help = "How counts become weights, such as count, tfidf:tf=log or bm25:k1=1.5",
        .fallback = default_weighting},
       {.name = "scorer",
        .value = "PLUGIN",
        .help = "How two vectors are compared, such as cosine; each weighting names its own"},
       {.name = "min-df",
        .value = "N",
        .help = "Drop terms that are in fewer documents than this: 3, or 5%"},
       {.name = "max-df",
        .value = "N",
        .help = "Drop terms that are in more documents than this: 300, or 90%"},
       {.name = "max-terms", .value = "N", .help = "Keep only the terms with the highest counts"},
       {.name = "order",
        .value = "sorted|first-seen",
        .help = "Number the terms by code point, or as they appear",
        .fallback = "sorted"}}};
}

Pipeline read_pipeline(const Arguments& arguments, const Registry& plugins) {
  Chain tokenizer = plugins.tokenizer(value_or(arguments, "tokenizer", default_tokenizer));
  return read_pipeline(arguments, std::move(tokenizer),
                       plugins.weighting(value_or(arguments, "weighting", default_weighting)));
}

Pipeline read_pipeline(const Arguments& arguments, Chain tokenizer,
                       Configured<Weighting> weighting) {
  return {std::move(tokenizer), std::move(weighting), read_order(arguments),
          read_pruning(arguments)};
}

Configured<Scorer> read_scorer(const Arguments& arguments, const Registry& plugins,
                               const Weighting& weighting) {
  return plugins.scorer(value_or(arguments, "scorer", weighting.traits().scorer));
}

void require_same_pipeline(const Arguments& arguments, const Registry& plugins,
                           const Pipeline& saved, std::string_view file) {
  const Pipeline given = read_pipeline(arguments, plugins);
  const auto require = [&](std::string_view name, bool is_same, const std::string& value) {
    if (is_same || !arguments.has(name)) return;
    const std::string made = value.empty() ? fmt::format("without --{}", name)
                                           : fmt::format("with --{} {}", name, value);
    throw UsageError(
        fmt::format("{} was made {}, which differs from --{} {}; leave the option "
                    "out, or make the file again",
                    file, made, name, arguments.text(name)));
  };
  const auto& [min_df, max_df, max_terms] = saved.pruning;
  require("tokenizer", given.tokenizer.definition() == saved.tokenizer.definition(),
          saved.tokenizer.label());
  require("weighting", given.weighting.definition == saved.weighting.definition,
          saved.weighting.label);
  require("order", given.order == saved.order, name_of(saved.order));
  require("min-df", given.pruning.min_df == min_df, min_df ? min_df->text() : "");
  require("max-df", given.pruning.max_df == max_df, max_df ? max_df->text() : "");
  require("max-terms", given.pruning.max_terms == max_terms,
          max_terms ? std::to_string(*max_terms) : "");
}

}  // namespace bowline::cli
