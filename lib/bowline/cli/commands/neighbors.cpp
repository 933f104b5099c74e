#include "bowline/embed/neighbors.hpp"

#include <fmt/core.h>

#include "bowline/cli/command.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::cli {
namespace {

void run(const Arguments& arguments, const Registry& /*plugins*/) {
  const std::vector<std::string> texts = arguments.texts("query");
  if (arguments.inputs().size() != 1 || texts.empty()) {
    throw UsageError("name one file of word vectors and a query: neighbors words.bin -q king");
  }
  const std::size_t top = arguments.integer("top");
  Output output(arguments);
  const WordVectors vectors = read_word_vectors(arguments.inputs()[0], note);

  std::vector<WordQuery> queries;
  for (const std::string& text : texts) {
    queries.push_back(parse_word_query(vectors, text));
    for (const std::string& word : queries.back().unknown) {
      note(fmt::format("no neighbours: '{}' is not among the {}", word,
                       counted(vectors.size(), "word with a vector", "words with a vector")));
    }
  }
  RecordWriter records = output.records(
      {{"query", texts.size() > 1 ? Shown::always : Shown::in_jsonl}, "rank", "word", "score"});
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const std::vector<Neighbor> neighbors = nearest_words(vectors, queries[i], top);
    if (neighbors.empty() && queries[i].unknown.empty()) {
      note(
          fmt::format("no neighbours: '{}' adds up to nothing, or leaves no other word", texts[i]));
    }
    std::size_t rank = 0;
    for (const auto [word, score] : neighbors) {
      records.write({texts[i], ++rank, vectors.words()[word], score});
    }
  }
  records.finish();
  output.commit();
}

}  // namespace

Command neighbors_command() {
  const OptionGroup query{
      "Query",
      {{.name = "query",
        .value = "TEXT",
        .help = "A word, or words to add and take away",
        .letter = 'q',
        .repeatable = true},
       {.name = "top", .value = "N", .help = "The most words to show", .fallback = "10"}}};
  return {.name = "neighbors",
          .summary = "Find the nearest words to a word, or solve an analogy",
          .usage = "VECTORS -q TEXT [options]",
          .description =
              "VECTORS is a word2vec, GloVe or fastText .vec file, gzipped or not. The score is "
              "the cosine with the sum of the query's words, each taken at length 1.",
          .examples = {{"Find words like a word", "bowline neighbors words.bin -q tea"},
                       {"Man is to king as woman is to what?",
                        "bowline neighbors words.bin -q \"king - man + woman\""}},
          .options = {query, output_options()},
          .run = run};
}

}  // namespace bowline::cli
