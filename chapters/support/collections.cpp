#include "support/collections.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bowline/core/error.hpp"
#include "bowline/core/random.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/report/progress.hpp"
#include "support/corpora.hpp"

namespace bowline::tutorial {
namespace {

/// Adds a query for which the last document is the one right answer.
void ask_for_last(Collection& collection, std::string_view text) {
  collection.queries.push_back({.id = std::to_string(collection.queries.size() + 1),
                                .text = std::string(text),
                                .grades = {{collection.corpus.size() - 1, 1}},
                                .all_grades = {1}});
}

/// Keeps at most 300 queries, from all over the list.
Collection thinned(Collection collection) {
  const std::vector<JudgedQuery> all = std::move(collection.queries);
  const std::size_t kept = std::min<std::size_t>(all.size(), 300);
  collection.queries = {};
  for (std::size_t i = 0; i < kept; ++i) collection.queries.push_back(all[i * all.size() / kept]);
  return collection;
}

}  // namespace

Collection beir_collection(const std::filesystem::path& folder) {
  Documents corpus = read_corpus({folder / "corpus.jsonl"});
  std::vector<std::string> notes;
  std::vector<JudgedQuery> queries =
      match_judgements(read_judgements(folder / "qrels" / "test.tsv"),
                       read_corpus({folder / "queries.jsonl"}), corpus, notes);
  for (const std::string& text : notes) note(text);
  return {std::move(corpus), std::move(queries)};
}

Collection wordnet_verb_collection() {
  Collection collection;
  for (const Sense& sense : wordnet_senses()) {
    if (!sense.is_verb()) continue;
    collection.corpus.texts.add(
        fmt::format("{}: {}", fmt::join(sense.words, ", "), sense.definition()));
    if (!sense.examples().empty()) ask_for_last(collection, sense.examples()[0]);
  }
  return thinned(std::move(collection));
}

Collection wordnet_topic_collection() {
  const Documents all = wordnet_glosses({"animal", "body", "feeling", "food", "plant"});
  const std::vector<std::size_t> rows = Random(1).permutation(all.size());
  Collection collection;
  for (std::size_t i = 0; i < 100; ++i) collection.corpus.texts.add(all.texts[rows.at(i)]);
  for (std::size_t i = 100; i < 300; ++i) {
    JudgedQuery& query = collection.queries.emplace_back();
    query.id = std::to_string(collection.queries.size());
    query.text = all.texts[rows.at(i)];
    for (std::size_t row = 0; row < collection.corpus.size(); ++row) {
      if (all.labels[rows[row]] == all.labels[rows[i]]) query.grades.push_back({row, 1});
    }
    query.all_grades.assign(query.grades.size(), 1);
  }
  return collection;
}

Collection halved(const Documents& documents, const Chain& tokenizer) {
  const Chain splitter({tokenizer.stages().front()});
  Collection collection{.corpus = {.labels = documents.labels}};
  for (const std::string_view text : documents.texts) {
    const Tokens words = splitter.tokenize(text);
    const Strings::Iterator middle{&words, words.size() / 2};
    collection.corpus.texts.add(fmt::to_string(fmt::join(middle, words.end(), " ")));
    if (words.size() < 2) continue;
    ask_for_last(collection, fmt::to_string(fmt::join(words.begin(), middle, " ")));
  }
  if (collection.queries.empty()) {
    throw Error(fmt::format(
        "{} finds no document of two words to cut into a query and an answer; use longer "
        "documents or another --tokenizer",
        splitter.label()));
  }
  return thinned(std::move(collection));
}

Documents wordnet_pair(std::string_view first, std::string_view second) {
  const Documents all = wordnet_glosses({first, second});
  std::vector<std::size_t> rows = Random(1).permutation(all.size());
  rows.resize(std::min<std::size_t>(rows.size(), 1000));
  Documents sample;
  for (const std::size_t row : rows) {
    sample.texts.add(all.texts[row]);
    sample.labels.add(all.labels[row]);
  }
  return sample;
}

}  // namespace bowline::tutorial
