#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/hit_options.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/search/engine.hpp"

namespace bowline::cli {

namespace {

void run(const Arguments& arguments, const Registry& plugins) {
  OutputFile file = open_saved_file(arguments.text("output"));
  Encoder encoder = read_search_encoder(arguments, plugins);
  Configured<Scorer> scorer = read_scorer(arguments, plugins, encoder);
  const SearchEngine engine(open_inputs(arguments), std::move(encoder), std::move(scorer));
  engine.save(file);
  file.commit();
  note_coverage(engine.encoder().coverage());
  note("indexed " + counted(engine.catalog().size(), "document") + " with " +
       counted(engine.encoder().vectorizer().vocabulary().size(), "term"));
}

}  // namespace

Command index_command() {
  return {
      .name = "index",
      .summary = "Save documents in one file that is quick to search",
      .usage = "INPUT... -o FILE.bowline [options]",
      .description =
          "The file holds the documents' full text, with the tokenizer, weighting and scorer, so "
          "'bowline search' needs nothing else. To add documents, index them all again.",
      .examples = {{"Index a file", "bowline index notes.txt -o notes.bowline"},
                   {"Index the stems of its words",
                    "bowline index notes.txt --tokenizer stem -o stems.bowline"}},
      .options = {search_pipeline_options(), embedding_options(), input_options(),
                  save_options("The index to write, named as in notes.bowline")},
      .run = run};
}

}  // namespace bowline::cli
