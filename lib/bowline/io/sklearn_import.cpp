#include "bowline/io/sklearn_import.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <map>
#include <utility>

#include "bowline/core/choice.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/io/readers/messages.hpp"
#include "bowline/io/text_file.hpp"

namespace bowline {

namespace {

using simdjson::dom::element;

/// A vectorizer's settings. Each must be taken, so that none can be overlooked.
class Settings {
 public:
  explicit Settings(simdjson::dom::object settings) {
    for (const auto [name, value] : settings) left_.emplace(name, value);
  }

  element take(std::string_view name) {
    const auto entry = left_.extract(name);
    if (!entry) throw Error(fmt::format("the setting {} is missing; export it again", name));
    return entry.mapped();
  }
  bool take_switch(std::string_view name) { return take(name).get_bool(); }
  /// A text that must be one of `allowed`, where "None" stands for Python's None.
  std::string_view take_one_of(std::string_view name,
                               const std::vector<std::string_view>& allowed) {
    const element value = take(name);
    const std::string_view text = value.is_null() ? "None" : std::string_view(value);
    if (std::find(allowed.begin(), allowed.end(), text) != allowed.end()) return text;
    throw Error(fmt::format("Bowline cannot reproduce {}={}; fit it again with {}", name,
                            in_quotes(text), fmt::join(allowed, " or ")));
  }
  void ignore(const std::vector<std::string_view>& names) {
    for (const std::string_view name : names) left_.erase(name);
  }
  /// What has not been taken, such as a custom tokenizer, must be switched off.
  void require_rest_unset() const {
    for (const auto& [name, value] : left_) {
      if (value.is_null()) continue;
      throw Error(fmt::format("Bowline cannot reproduce {}={}; fit it again without that", name,
                              in_quotes(value.is_string() ? std::string(value.get_string().value())
                                                          : simdjson::minify(value))));
    }
  }

 private:
  std::map<std::string_view, element> left_;
};

/// The stop words that can make a difference, one a line.
std::string stop_list(element words, const Chain& splitter, const Vocabulary& vocabulary,
                      bool has_phrases) {
  std::string list;
  for (const std::string_view word : words.get_array()) {
    const bool can_occur = splitter.tokenize(word) == Tokens{word};
    if (can_occur && (has_phrases || vocabulary.find(word) != no_term)) list.append(word) += '\n';
  }
  return list;
}

std::string tokenizer_of(Settings& settings, const Vocabulary& vocabulary,
                         const Registry& plugins) {
  const bool lowercase = settings.take_switch("lowercase");
  const element range = settings.take("ngram_range");
  const std::uint64_t min = range.at(0).get_uint64();
  const std::uint64_t max = range.at(1).get_uint64();
  if (settings.take_one_of("analyzer", {"word", "char_wb"}) == "char_wb") {
    settings.ignore({"token_pattern", "stop_words"});
    // Python also splits at four control characters that Unicode does not call white space.
    const Choice splitter = {"regex", {{"pattern", R"([^\p{White_Space}\x1c-\x1f]+)"}}};
    return fmt::format("{}{},chars:min={}:max={}", to_string(splitter),
                       lowercase ? ",lowercase" : "", min, max);
  }
  settings.take_one_of("token_pattern", {R"((?u)\b\w\w+\b)"});
  std::string chain = fmt::format("sklearn:lowercase={}", lowercase);
  const std::string stop_words =
      stop_list(settings.take("stop_words"), plugins.tokenizer(chain), vocabulary, max > 1);
  if (!stop_words.empty() && !lowercase) {
    throw Error(
        "Bowline cannot reproduce stop words that heed case; fit it again with lowercase=True");
  }
  if (!stop_words.empty()) chain += ',' + to_string({"stopwords", {{"file", stop_words}}});
  if (max > 1) chain += fmt::format(",ngrams:min={}:max={}", min, max);
  return chain;
}

std::string weighting_of(Settings& settings, bool is_tfidf, bool has_idf) {
  const bool binary = settings.take_switch("binary");
  if (!is_tfidf) return binary ? "binary" : "count";
  if (settings.take_switch("use_idf") != has_idf) {
    throw Error("its idf does not agree with use_idf; export it again after fitting");
  }
  const char* tf = settings.take_switch("sublinear_tf") ? "log" : "raw";
  const char* idf = settings.take_switch("smooth_idf") ? "smooth" : "unsmoothed";
  const std::string_view norm = settings.take_one_of("norm", {"l2", "l1", "None"});
  return fmt::format("tfidf:tf={}:idf={}:norm={}", binary ? "binary" : tf, has_idf ? idf : "none",
                     norm == "None" ? "none" : norm);
}

Vocabulary vocabulary_of(element terms) {
  Strings list;
  for (const std::string_view term : terms.get_array()) list.add(term);
  Vocabulary vocabulary(std::move(list));
  if (vocabulary.size() == 0) throw Error("it has no terms; export it again after fitting");
  for (TermId term = 0; term < vocabulary.size(); ++term) {
    if (vocabulary.find(vocabulary[term]) == term) continue;
    throw Error(
        fmt::format("the term {} is there twice; export it again", in_quotes(vocabulary[term])));
  }
  return vocabulary;
}

Order order_of(const Vocabulary& vocabulary) {
  for (TermId term = 1; term < vocabulary.size(); ++term) {
    if (vocabulary[term] < vocabulary[term - 1]) return Order::first_seen;
  }
  return Order::sorted;
}

Vectorizer vectorizer_of(element exported, const Registry& plugins) {
  const std::string_view name = exported["class"];
  if (name != "TfidfVectorizer" && name != "CountVectorizer") {
    throw Error(fmt::format("Bowline reproduces TfidfVectorizer and CountVectorizer, but not {}",
                            in_quotes(name)));
  }
  const Vocabulary vocabulary = vocabulary_of(exported["terms"]);
  const bool has_idf = !exported["idf"].value().is_null();
  std::vector<double> idf(has_idf ? 0 : vocabulary.size(), 1);
  if (has_idf) {
    for (const double number : exported["idf"].get_array()) idf.push_back(number);
  }

  Settings settings(exported["settings"]);
  const std::string tokenizer = tokenizer_of(settings, vocabulary, plugins);
  const std::string weighting = weighting_of(settings, name == "TfidfVectorizer", has_idf);
  // These say how files are read or numbers stored, or have already shaped the vocabulary.
  settings.ignore({"input", "encoding", "decode_error", "dtype", "min_df", "max_df", "max_features",
                   "vocabulary"});
  settings.require_rest_unset();

  const std::vector<std::uint64_t> no_counts(vocabulary.size());
  return {Pipeline{plugins.tokenizer(tokenizer, Spelling::saved),
                   plugins.weighting(weighting, Spelling::saved), order_of(vocabulary)},
          Tally{vocabulary, {.document_frequency = no_counts, .collection_frequency = no_counts}},
          std::move(idf)};
}

}  // namespace

Vectorizer import_sklearn(const std::string& path, const Registry& plugins) {
  const std::string json = read_text_file(path);
  try {
    simdjson::dom::parser parser;
    return vectorizer_of(parser.parse(json), plugins);
  } catch (const simdjson::simdjson_error& error) {
    throw Error(fmt::format(
        "{} is not a whole export of a scikit-learn vectorizer; write it with export_sklearn.py "
        "({})",
        path, error.what()));
  } catch (const Error& error) {
    throw Error(fmt::format("cannot import {}: {}", path, error.what()));
  }
}

}  // namespace bowline
