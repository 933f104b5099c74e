#pragma once

/// @file
/// The texts that the chapters work on.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/documents.hpp"

namespace bowline::tutorial {

/// A corpus of these texts, with ids from 1.
Documents numbered(Strings texts);

/// Five sentences such as "Pikachu is an electric type."
Documents pokemon();
/// "I am fine", "I am hungry . I am sick" and "Food is fine".
Documents fine();
/// "John likes ice cream" and "John hates chocolate."
Documents john();

/// One meaning in WordNet, Princeton University's dictionary of English.
struct Sense {
  std::vector<std::string> words;  ///< That have this meaning: "asp", "Egyptian cobra".
  std::string_view category;       ///< "animal", "food", "plant", "motion", "adjective" and so on.
  bool is_noun = false;
  std::string gloss;  ///< The definition, and then any examples in quotes.

  bool is_verb() const { return !is_noun && category != "adjective" && category != "adverb"; }
  std::string_view definition() const;
  std::vector<std::string_view> examples() const;
};

// These three read WordNet's files, and throw Error, which names the package, if they are missing.
// A document's id is the first word of its sense, and its label is the category.

/// Every sense: nouns, then verbs, adjectives and adverbs.
std::vector<Sense> wordnet_senses();
/// Every gloss, or those of the nouns in some categories.
Documents wordnet_glosses(const std::vector<std::string_view>& categories = {});
/// Every example sentence.
Documents wordnet_examples();

/// The folder of a public data set, such as "scifact", if it is there. It is looked for under
/// `BOWLINE_DATA`, or else under data/ in the source tree, where `./run data` puts it.
std::optional<std::filesystem::path> public_data(std::string_view name);

}  // namespace bowline::tutorial
