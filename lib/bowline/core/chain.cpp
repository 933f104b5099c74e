#include "bowline/core/chain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {
namespace {

using Stage = Chain::Stage;

std::string with_commas(const std::vector<Stage>& stages, std::string Stage::* part) {
  std::string text;
  for (const Stage& stage : stages) text += (text.empty() ? "" : ",") + stage.*part;
  return text;
}

bool spoils(const Tokenizer::Traits& earlier, const Tokenizer::Traits& later) {
  return (earlier.cuts_words && later.needs_whole_words) ||
         (earlier.removes_accents && later.needs_accents);
}

bool must_precede(const Stage& a, const Stage& b) {
  const Tokenizer::Traits first = a->traits();
  const Tokenizer::Traits second = b->traits();
  if (first.scope != second.scope) return first.scope < second.scope;
  return spoils(second, first) && !spoils(first, second);
}

void check_order(const std::vector<Stage>& stages) {
  std::vector<Stage> right;
  std::string fault;
  for (const Stage& stage : stages) {
    const auto splits = [](const Stage& s) { return s->traits().scope == Scope::text; };
    if (splits(stage) && !right.empty() && splits(right[0])) {
      fault = fmt::format("'{}' and '{}' both split text, and a chain has one splitter, first",
                          right[0].name, stage.name);
      continue;
    }
    const auto place = std::find_if(right.begin(), right.end(),
                                    [&](const Stage& other) { return must_precede(stage, other); });
    if (place != right.end())
      fault = fmt::format("'{}' must come before '{}'", stage.name, place->name);
    right.insert(place, stage);
  }
  if (!fault.empty()) {
    throw UsageError(
        fmt::format("{}; write --tokenizer {}", fault, with_commas(right, &Stage::label)));
  }
  if (stages.empty() || stages[0]->traits().scope != Scope::text) {
    throw UsageError("a tokenizer must start with a splitter, such as 'words'");
  }
}

Tokens first_input(std::string_view text) {
  if (!is_valid_utf8(text)) throw Error("the text is not valid UTF-8; convert it first");
  return text.empty() ? Tokens() : Tokens{text};
}

Tokens output_of(const Stage& stage, const Tokens& input) {
  Tokens output;
  stage->tokenize(input, output);
  return output;
}

}  // namespace

Chain::Chain(std::vector<Stage> stages) : stages_(std::move(stages)) { check_order(stages_); }

Tokens Chain::tokenize(std::string_view text) const {
  Tokens tokens = first_input(text);
  for (const Stage& stage : stages_) tokens = output_of(stage, tokens);
  return tokens;
}

std::vector<Tokens> Chain::explain(std::string_view text) const {
  std::vector<Tokens> steps;
  steps.reserve(stages_.size());
  for (const Stage& stage : stages_) {
    steps.push_back(output_of(stage, steps.empty() ? first_input(text) : steps.back()));
  }
  return steps;
}

std::string Chain::label() const { return with_commas(stages_, &Stage::label); }

std::string Chain::definition() const { return with_commas(stages_, &Stage::definition); }

}  // namespace bowline
