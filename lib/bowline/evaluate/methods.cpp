#include "bowline/evaluate/methods.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bowline/core/error.hpp"

namespace bowline {
namespace {

using Names = std::vector<std::string>;

bool applies(const Weighting& weighting, std::size_t labels) {
  return weighting.traits().labels == 0 || weighting.traits().labels == labels;
}

Names applicable_weightings(const Registry& plugins, std::size_t labels) {
  Names names;
  for (const Manual& manual : plugins.manuals(Kind::weighting)) {
    if (applies(*plugins.weighting(manual.name), labels)) names.push_back(manual.name);
    if (manual.name == "tfidf") names.emplace_back("tfidf:tf=log");
  }
  return names;
}

Configured<Weighting> applicable(const Configured<Weighting>& weighting, std::size_t labels) {
  if (applies(*weighting, labels)) return weighting;
  throw UsageError(fmt::format(
      "the weighting {} learns from exactly {} different labels, but this comparison has {}; "
      "leave it out",
      weighting.name, weighting->traits().labels, labels == 0 ? "none" : std::to_string(labels)));
}

bool is_same(const Method& a, const Method& b) {
  const Pipeline& first = a.encoder.pipeline();
  const Pipeline& second = b.encoder.pipeline();
  return first.tokenizer.definition() == second.tokenizer.definition() &&
         first.weighting.definition == second.weighting.definition &&
         a.encoder.is_dense() == b.encoder.is_dense() && a.scorer.definition == b.scorer.definition;
}

}  // namespace

std::vector<Method> combine(const Choices& choices, const Registry& plugins, std::size_t labels) {
  const bool names_weightings = !choices.weightings.empty();
  Names tokenizers = choices.tokenizers;
  if (tokenizers.empty()) {
    tokenizers = {"words,lowercase"};
    if (!names_weightings) tokenizers.emplace_back("stopwords,stem");
  }
  const Names sparse =
      names_weightings ? choices.weightings : applicable_weightings(plugins, labels);
  const Names dense = names_weightings ? choices.weightings : Names{"count", "tfidf"};

  std::vector<Method> methods;
  const auto add = [&](const Chain& tokenizer, const std::string& weighting,
                       const std::optional<WordVectors>& word_vectors) {
    const Encoder encoder({.tokenizer = tokenizer,
                           .weighting = applicable(plugins.weighting(weighting), labels),
                           .pruning = choices.pruning},
                          word_vectors);
    for (const std::string& scorer :
         choices.scorers.empty() ? Names{encoder.default_scorer()} : choices.scorers) {
      Method method{encoder, plugins.scorer(scorer)};
      // Unless it was asked for, a pair that is sure to fail is left out.
      const bool has_negatives =
          encoder.is_dense() || encoder.pipeline().weighting->traits().labels > 0;
      if (!names_weightings && has_negatives && !method.scorer->traits().accepts_negative_weights)
        continue;
      const auto repeats = [&](const Method& earlier) { return is_same(earlier, method); };
      if (std::none_of(methods.begin(), methods.end(), repeats))
        methods.push_back(std::move(method));
    }
  };
  for (const std::string& choice : tokenizers) {
    const Chain tokenizer = plugins.tokenizer(choice);
    for (const std::string& weighting : sparse) add(tokenizer, weighting, {});
    if (!choices.word_vectors) continue;
    for (const std::string& weighting : dense) add(tokenizer, weighting, choices.word_vectors);
  }
  return methods;
}

}  // namespace bowline
