#include <algorithm>
#include <numeric>

#include "bowline/cli/command.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/io/model_file.hpp"

namespace bowline::cli {

namespace {

Vectorizer fit_or_load(const Arguments& arguments, const Registry& plugins) {
  if (!arguments.has("model")) {
    Vectorizer vectorizer(read_pipeline(arguments, plugins));
    vectorizer.fit(open_inputs(arguments));
    return vectorizer;
  }
  if (!arguments.inputs().empty()) {
    throw UsageError("a model has its own vocabulary; leave out either --model or the inputs");
  }
  Vectorizer vectorizer = load_model(arguments.text("model"), plugins);
  require_same_pipeline(arguments, plugins, vectorizer.pipeline(), arguments.text("model"));
  return vectorizer;
}

void run(const Arguments& arguments, const Registry& plugins) {
  const std::size_t top = arguments.has("top") ? arguments.integer("top") : 0;
  Output output(arguments);
  const Vectorizer vectorizer = fit_or_load(arguments, plugins);
  const std::vector<std::uint64_t>& counts = vectorizer.statistics().collection_frequency;

  std::vector<TermId> terms(counts.size());
  std::iota(terms.begin(), terms.end(), 0);
  if (top > 0) {
    std::stable_sort(terms.begin(), terms.end(),
                     [&](TermId a, TermId b) { return counts[a] > counts[b]; });
    terms.resize(std::min(top, terms.size()));
  }
  RecordWriter records = output.records({"index", "term", "documents", "count", "idf"});
  for (const TermId term : terms) {
    records.write({term, vectorizer.vocabulary()[term],
                   vectorizer.statistics().document_frequency[term], counts[term],
                   vectorizer.idf()[term]});
  }
  records.finish();
  output.commit();
}

}  // namespace

Command vocab_command() {
  const OptionGroup own = {
      "Vocabulary",
      {{.name = "top", .value = "N", .help = "Show only the commonest terms, commonest first"},
       {.name = "model", .value = "FILE", .help = "Show the vocabulary of a saved model"}}};
  return {
      .name = "vocab",
      .summary = "List the terms, and how common each is",
      .usage = "INPUT... [options]",
      .description =
          "A term's index is its column in the matrix. Beside it are the number of documents "
          "that have it, its count in all of them, and the number that the weighting fitted.",
      .examples = {{"List every term", "bowline vocab notes.txt"},
                   {"Find the commonest pairs of words",
                    "bowline vocab notes.txt --tokenizer stopwords,ngrams:min=2 --top 20"},
                   {"Save the terms of at least two documents",
                    "bowline vocab notes.txt --min-df 2 -o terms.csv"}},
      .options = {own, pipeline_options().without({"scorer"}), input_options(), output_options()},
      .run = run};
}

}  // namespace bowline::cli
