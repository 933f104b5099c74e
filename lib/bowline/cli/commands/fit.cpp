#include <fmt/format.h>

#include <algorithm>

#include "bowline/cli/command.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/io/model_file.hpp"
#include "bowline/io/shards.hpp"
#include "bowline/io/sklearn_import.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/report/terminal.hpp"

namespace bowline::cli {

namespace {

Vectorizer from_sklearn(const Arguments& arguments, const Registry& plugins) {
  if (!arguments.inputs().empty()) {
    throw UsageError(
        "--from-sklearn brings a vectorizer that is already fitted; give no other input");
  }
  const std::string& path = arguments.text("from-sklearn");
  Vectorizer vectorizer = import_sklearn(path, plugins);
  require_same_pipeline(arguments, plugins, vectorizer.pipeline(), path);
  return vectorizer;
}

Vectorizer from_shards(const Arguments& arguments, const Registry& plugins) {
  const std::vector<std::string>& paths = arguments.inputs();
  if (const auto other = std::find_if_not(paths.begin(), paths.end(), is_bowline_file);
      other != paths.end()) {
    throw UsageError(fmt::format(
        "models are merged only with models, and {} is not one; fit it by itself first", *other));
  }
  Vectorizer whole = merge_models(paths, plugins, read_pipeline(arguments, plugins).pruning);
  require_same_pipeline(arguments, plugins, whole.pipeline(), paths[0]);
  return whole;
}

Vectorizer fitted(const Arguments& arguments, const Registry& plugins) {
  if (arguments.has("from-sklearn")) return from_sklearn(arguments, plugins);
  if (std::any_of(arguments.inputs().begin(), arguments.inputs().end(), is_bowline_file)) {
    return from_shards(arguments, plugins);
  }
  Vectorizer vectorizer(read_pipeline(arguments, plugins));
  vectorizer.fit(open_inputs(arguments));
  return vectorizer;
}

void run(const Arguments& arguments, const Registry& plugins) {
  OutputFile file = open_saved_file(arguments.text("output"));
  const Vectorizer vectorizer = fitted(arguments, plugins);
  save_model(vectorizer, file);
  const std::uint64_t documents = vectorizer.statistics().documents;
  note(fmt::format("Saved {} from {}", counted(vectorizer.vocabulary().size(), "term"),
                   documents > 0 ? counted(documents, "document") : "scikit-learn"));
}

}  // namespace

Command fit_command() {
  return {
      .name = "fit",
      .summary = "Save a tokenizer, a vocabulary and a weighting as a model",
      .usage = "INPUT... -o MODEL.bowline [options]",
      .description =
          "'bowline vectorize --model' then gives new text the same columns and weights. If the "
          "inputs are the models of a corpus's shards, they are merged into the model of the "
          "whole.",
      .examples = {{"Fit a model", "bowline fit reviews.csv --text review --min-df 2 -o m.bowline"},
                   {"Merge shards, then prune",
                    "bowline fit part-*.bowline --min-df 2 -o m.bowline"},
                   {"Bring a vectorizer over from scikit-learn",
                    "bowline fit --from-sklearn vectorizer.json -o m.bowline"}},
      .options = {input_options(),
                  pipeline_options().without({"scorer"}),
                  {"Instead of an input",
                   {{.name = "from-sklearn",
                     .value = "FILE",
                     .help = "A fitted vectorizer, as export_sklearn.py writes it"}}},
                  save_options("The model to write, such as m.bowline")},
      .run = run,
  };
}

}  // namespace bowline::cli
