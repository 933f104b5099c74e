#include "bowline/search/similar.hpp"

#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/hit_options.hpp"
#include "bowline/cli/hit_writer.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/cli/second_file.hpp"
#include "bowline/io/readers/file_kinds.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/search/snippet.hpp"

namespace bowline::cli {

namespace {

SecondFile with_file() { return {"with", "with"}; }

/// The other file is read as the inputs are, but a .txt list does not share a sheet's header.
Documents read_others(const Arguments& arguments) {
  ReadOptions options = read_options(arguments);
  const auto is_list = [](const std::string& path) { return inner_extension(path) == ".txt"; };
  if (is_list(arguments.text("with")) && !is_list(arguments.inputs().front()))
    options.header.reset();
  return collect(with_file().open(arguments, std::move(options)));
}

void run(const Arguments& arguments, const Registry& plugins) {
  with_file().require_for_columns(arguments);
  Output output(arguments);
  Encoder encoder = read_encoder(arguments, plugins);
  const Configured<Scorer> scorer = read_scorer(arguments, plugins, encoder);
  const Cutoff cutoff = read_cutoff(arguments, scorer);

  const Collection inputs(collect(open_inputs(arguments)));
  std::optional<Collection> others;
  if (arguments.has("with")) others.emplace(read_others(arguments));
  const Documents& queries = inputs.documents();
  const Catalog catalog = (others ? *others : inputs).catalog();

  const std::size_t width = output.is_table() ? 40 : 200;
  HitWriter writer(output, catalog, scorer->traits().measure, {"query_snippet", "snippet"});
  Progress progress("Comparing");
  bool has_hits = false;
  const auto print = [&](std::size_t query, std::span<const Hits> batch) {
    for (const Hits& hits : batch) {
      has_hits = has_hits || !hits.empty();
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
  if (!has_hits) note("no hits");
  writer.finish();
  output.commit();
}

}  // namespace

Command similar_command() {
  const OptionGroup own = with_file().added_to(
      {"Another file", {}},
      "Look for the nearest documents in this file, which is read as the inputs are");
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
