#include "support/corpora.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/io/text_file.hpp"

namespace bowline::tutorial {
namespace {

/// In the order of WordNet's lexicographer files, whose numbers its data files give.
constexpr std::array<std::string_view, 45> category_names{
    "adjective", "adjective",  "adverb",        "general",     "act",           "animal",
    "artifact",  "attribute",  "body",          "cognition",   "communication", "event",
    "feeling",   "food",       "group",         "location",    "motive",        "object",
    "person",    "phenomenon", "plant",         "possession",  "process",       "quantity",
    "relation",  "shape",      "state",         "substance",   "time",          "body",
    "change",    "cognition",  "communication", "competition", "consumption",   "contact",
    "creation",  "emotion",    "motion",        "perception",  "possession",    "social",
    "stative",   "weather",    "adjective"};

/// Reads "01748560 05 n 02 Ophiophagus 0 genus_Ophiophagus 0 ... | king cobra": an offset, the
/// category, the part of speech, the number of words in hexadecimal, and the words.
Sense parse_sense(std::string_view line) {
  const auto next_field = [&] {
    const std::string_view field = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(line.size(), field.size() + 1));
    return std::string(field);
  };

  Sense sense;
  next_field();
  sense.category = category_names.at(std::stoul(next_field()));
  sense.is_noun = next_field() == "n";
  sense.words.resize(std::stoul(next_field(), nullptr, 16));
  for (std::string& word : sense.words) {
    word = next_field();
    word = word.substr(0, word.find('('));  // An adjective may end in a mark such as "(p)".
    std::replace(word.begin(), word.end(), '_', ' ');
    next_field();
  }
  sense.gloss = trim(line.substr(line.find('|') + 1));
  return sense;
}

void for_each_sense(const std::vector<std::string>& parts_of_speech,
                    const std::function<void(Sense)>& visit) {
  for (const std::string& part : parts_of_speech) {
    const std::string path = BOWLINE_WORDNET "/data." + part;
    if (!std::filesystem::exists(path)) {
      throw Error("this chapter reads WordNet, but " + path +
                  " is missing: install the package wordnet-base");
    }
    TextReader reader(path);
    while (const auto line = reader.next_line()) {
      const bool is_licence = line->starts_with(' ');
      if (!is_licence) visit(parse_sense(*line));
    }
  }
}

std::vector<std::string> all_parts() { return {"noun", "verb", "adj", "adv"}; }

void add(Documents& corpus, std::string_view text, const Sense& sense) {
  corpus.texts.add(text);
  corpus.ids.add(sense.words.at(0));
  corpus.labels.add(sense.category);
}

}  // namespace

Documents numbered(Strings texts) {
  Documents corpus{.texts = std::move(texts)};
  for (std::size_t id = 1; id <= corpus.size(); ++id) corpus.ids.add(std::to_string(id));
  return corpus;
}

Documents pokemon() {
  return numbered({"Pikachu is an electric type.", "Charizard is a fire and flying type.",
                   "Bulbasaur is a grass and poison type.", "Squirtle is a water type.",
                   "Jigglypuff is a fairy type."});
}

Documents fine() { return numbered({"I am fine", "I am hungry . I am sick", "Food is fine"}); }

Documents john() { return numbered({"John likes ice cream", "John hates chocolate."}); }

std::string_view Sense::definition() const {
  const std::string_view text = std::string_view(gloss).substr(0, gloss.find('"'));
  return text.substr(0, text.find_last_not_of(" ;:,") + 1);
}

std::vector<std::string_view> Sense::examples() const {
  std::vector<std::string_view> examples;
  for (std::size_t open = gloss.find('"'); open != std::string::npos;) {
    const std::size_t close = gloss.find('"', open + 1);
    if (close == std::string::npos) break;
    examples.push_back(std::string_view(gloss).substr(open + 1, close - open - 1));
    open = gloss.find('"', close + 1);
  }
  return examples;
}

std::vector<Sense> wordnet_senses() {
  std::vector<Sense> senses;
  for_each_sense(all_parts(), [&](Sense sense) { senses.push_back(std::move(sense)); });
  return senses;
}

Documents wordnet_glosses(const std::vector<std::string_view>& categories) {
  Documents corpus;
  const bool takes_all = categories.empty();
  for_each_sense(
      takes_all ? all_parts() : std::vector<std::string>{"noun"}, [&](const Sense& sense) {
        if (takes_all || std::count(categories.begin(), categories.end(), sense.category) > 0) {
          add(corpus, sense.gloss, sense);
        }
      });
  return corpus;
}

Documents wordnet_examples() {
  Documents corpus;
  for_each_sense(all_parts(), [&](const Sense& sense) {
    for (const std::string_view example : sense.examples()) add(corpus, example, sense);
  });
  return corpus;
}

std::optional<std::filesystem::path> public_data(std::string_view name) {
  const char* chosen = std::getenv("BOWLINE_DATA");
  std::filesystem::path folder =
      chosen != nullptr && *chosen != '\0' ? chosen : BOWLINE_SOURCE_DIR "/data";
  folder /= name;
  if (!std::filesystem::is_directory(folder)) return std::nullopt;
  return folder;
}

}  // namespace bowline::tutorial
