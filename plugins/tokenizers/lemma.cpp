#include <array>
#include <fstream>
#include <unordered_map>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

/// WordNet numbers its parts of speech from 1, in this order.
constexpr std::array<std::string_view, 4> part_names = {"noun", "verb", "adj", "adv"};
constexpr std::size_t noun = 0, verb = 1, adjective = 2;

/// A regular inflection, as WordNet's manual page morphy(7) lists them.
struct Rule {
  std::size_t part;
  std::string_view ending, replacement;
};
constexpr std::array<Rule, 19> rules = {{
    {noun, "s", ""},        {noun, "ses", "s"},     {noun, "xes", "x"},      {noun, "zes", "z"},
    {noun, "ches", "ch"},   {noun, "shes", "sh"},   {noun, "men", "man"},    {noun, "ies", "y"},
    {verb, "s", ""},        {verb, "ies", "y"},     {verb, "es", ""},        {verb, "ed", "e"},
    {verb, "ed", ""},       {verb, "ing", "e"},     {verb, "ing", ""},       {adjective, "er", ""},
    {adjective, "est", ""}, {adjective, "er", "e"}, {adjective, "est", "e"},
}};

/// What WordNet knows about one part of speech.
struct Part {
  std::unordered_map<std::string, int> uses;  ///< One more than a lemma's uses in a tagged corpus.
  std::unordered_multimap<std::string, std::string> irregular;  ///< From a form to its lemmas.

  int uses_of(const std::string& lemma) const {
    const auto found = uses.find(lemma);
    return found == uses.end() ? 0 : found->second;
  }
};

/// Calls `visit` with the first word of each line, and the rest of the line.
template <class Visit>
void read_wordnet(const std::string& name, Visit visit) {
  const std::string path = BOWLINE_WORDNET "/" + name;
  std::ifstream file(path);
  if (!file) throw Error("lemma cannot read " + path + "; install the package wordnet-base");
  for (std::string line; std::getline(file, line);) {
    const std::size_t space = line.find(' ');
    // The licence at the top of a file is indented, and a phrase is never a token.
    if (space > 0 && line.find('_') > space) visit(line.substr(0, space), line.substr(space + 1));
  }
}

std::array<Part, 4> load_wordnet() {
  std::array<Part, 4> parts;
  for (std::size_t p = 0; p < parts.size(); ++p) {
    const std::string name(part_names[p]);
    read_wordnet("index." + name,
                 [&](const auto& lemma, const auto& /*rest*/) { parts[p].uses[lemma] = 1; });
    read_wordnet(name + ".exc", [&](const std::string& form, const std::string& lemmas) {
      for_each_run(
          lemmas, [](char32_t c) { return c != ' '; },
          [&](std::string_view lemma, std::size_t) { parts[p].irregular.emplace(form, lemma); });
    });
  }
  // A line is "lemma%part:... sense uses". Part 5 is another kind of adjective.
  read_wordnet("cntlist.rev", [&](const std::string& key, const std::string& numbers) {
    const std::size_t mark = key.find('%');
    const std::size_t digit = key.at(mark + 1) - '1';
    auto& uses = parts.at(digit == 4 ? adjective : digit).uses;
    const auto lemma = uses.find(key.substr(0, mark));
    if (lemma != uses.end()) lemma->second += std::stoi(numbers.substr(numbers.find(' ')));
  });
  return parts;
}

/// Read once, when the first word needs it.
const std::array<Part, 4>& wordnet() {
  static const std::array<Part, 4> parts = load_wordnet();
  return parts;
}

class Lemma final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "lemma",
        .summary = "Replaces each English word by its dictionary form, from WordNet.",
        .advice =
            "Choose it over stem when people will read the terms. It sees no grammar, so it "
            "takes a word's commonest reading: saw becomes see, even in a workshop.",
        .formula = "was, mice, us → be, mouse, us",
    };
  }

  Traits traits() const override { return {.scope = Scope::word, .needs_whole_words = true}; }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view word : input) {
      const std::string lower = to_lower(word);
      const std::string lemma = commonest_lemma(lower);
      output.add(lemma == lower ? word : lemma);
    }
  }

 private:
  static std::string commonest_lemma(const std::string& word) {
    std::string best = word;
    int most_uses = 0;
    for (const Part& part : wordnet()) most_uses += part.uses_of(word);
    const auto consider = [&](const Part& part, const std::string& lemma) {
      const int uses = part.uses_of(lemma);
      const bool wins_tie = uses == most_uses && best != word && lemma < best;
      if (uses > most_uses || wins_tie) best = lemma, most_uses = uses;
    };
    for (const Part& part : wordnet()) {
      const auto [first, last] = part.irregular.equal_range(word);
      for (auto form = first; form != last; ++form) consider(part, form->second);
    }
    for (const auto& [p, ending, replacement] : rules) {
      if (!word.ends_with(ending) || wordnet()[p].irregular.contains(word)) continue;
      // Neither "his" nor "boss" is a plural.
      if (ending == "s" && (word.size() <= 3 || word.ends_with("ss"))) continue;
      consider(wordnet()[p], word.substr(0, word.size() - ending.size()).append(replacement));
    }
    return best;
  }
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Lemma)
