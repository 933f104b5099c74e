#include "bowline/search/similar.hpp"

#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/hit_options.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/search/snippet.hpp"

namespace bowline::cli {

namespace {

/// The file of `--with`. It has the columns of the inputs, unless `--with-text` names its own.
Source open_others(const Arguments& arguments) {
  ReadOptions options = read_options(arguments);
  if (arguments.has("with-text")) {
    options = plain_read_options(arguments);
    options.text = arguments.texts("with-text");
  }
  if (arguments.has("with-id")) options.id = arguments.text("with-id");
  return open_corpus({arguments.text("with")}, std::move(options));
}

void run(const Arguments& arguments, const Registry& plugins) {
  if (!arguments.has("with")) arguments.forbid({"with-text", "with-id"}, "without --with");
  Output output(arguments);
  Encoder encoder = read_encoder(arguments, plugins);
  const Configured<Scorer> scorer = read_scorer(arguments, plugins, encoder);
  const Cutoff cutoff = read_cutoff(arguments, scorer);

  const Collection inputs(collect(open_inputs(arguments)));
  std::optional<Collection> others;
  if (arguments.has("with")) others.emplace(collect(open_others(arguments)));
  const Documents& queries = inputs.documents();
  const Catalog catalog = (others ? *others : inputs).catalog();

  const std::size_t width = output.is_table() ? 40 : 200;
  HitWriter writer(output, catalog, scorer->traits().measure, {"query_snippet", "snippet"});
  Progress progress("Comparing");
  const auto print = [&](std::size_t query, std::span<const Hits> batch) {
    for (const Hits& hits : batch) {
      const std::string query_snippet = opening(queries.texts[query], width);
      writer.write(queries.ids[query++], hits, [&](Hit hit, std::vector<Cell>& record) {
        record.emplace_back(query_snippet);
        record.emplace_back(opening(catalog.texts[hit.document], width));
      });
    }
    progress.update(static_cast<double>(query) / static_cast<double>(queries.size()));
  };
  if (others) {
    find_similar(queries, others->documents(), encoder, scorer, cutoff, print);
  } else {
    find_similar(queries, encoder, scorer, cutoff, print);
  }
  note_coverage(encoder.coverage());
  writer.finish();
  output.commit();
}

}  // namespace

Command similar_command() {
  const OptionGroup own = {
      "Another file",
      {{.name = "with", .value = "FILE", .help = "Look for the nearest documents in this file"},
       {.name = "with-text",
        .value = "COLUMN",
        .help = "The column of that file that holds the text, if its columns are not the same",
        .repeatable = true},
       {.name = "with-id",
        .value = "COLUMN",
        .help = "The column of that file that holds the id"}}};
  return {
      .name = "similar",
      .summary = "Find each document's nearest others, near-duplicates or fuzzy matches",
      .usage = "INPUT... [options]",
      .description =
          "Each document in turn is the query, and never finds itself. --top still limits the "
          "hits of each when there is a threshold.",
      .examples = {{"Find each document's three nearest", "bowline similar notes.txt --top 3"},
                   {"Find near-duplicates", "bowline similar notes.txt --min-score 0.8"},
                   {"Match names that are spelt differently",
                    "bowline similar invoices.txt --with companies.txt --tokenizer chars --top 1"}},
      .options = {own, cutoff_options(), pipeline_options(), embedding_options(), input_options(),
                  output_options({"trec"})},
      .run = run};
}

}  // namespace bowline::cli
