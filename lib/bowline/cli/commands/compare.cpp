#include <fmt/format.h>

#include <filesystem>

#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/cli/second_file.hpp"
#include "bowline/cli/training_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/report/comparison_page.hpp"
#include "bowline/report/comparison_text.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::cli {
namespace {

using Notes = std::vector<std::string>;

Choices read_choices(const Arguments& arguments, const Registry& plugins) {
  return {.tokenizers = arguments.texts("tokenizer"),
          .weightings = arguments.texts("weighting"),
          .scorers = arguments.texts("scorer"),
          .pruning = read_pipeline(arguments, plugins).pruning,
          .word_vectors = read_embedding(arguments)};
}

OnMethod showing(Progress& progress, const std::vector<Method>& methods) {
  return [&progress, total = methods.size()](std::size_t done) {
    progress.update(static_cast<double>(done) / static_cast<double>(total),
                    fmt::format("method {} of {}", done + 1, total));
  };
}

Comparison by_queries(const Arguments& arguments, const Registry& plugins, Notes& notes) {
  arguments.forbid({"label", "folds", "method", "cost"}, "with --queries");
  if (!arguments.has("queries") || !arguments.has("qrels")) {
    throw UsageError("--queries and --qrels go together: the queries, and their judgements");
  }
  const std::vector<Method> methods = combine(read_choices(arguments, plugins), plugins);
  ReadOptions plain = plain_read_options(arguments);
  ReadOptions options = read_options(arguments);
  plain.needs_ids = options.needs_ids = true;
  const std::vector<Judgement> judgements = read_judgements(arguments.text("qrels"), plain);
  const Documents queries = collect(queries_file().open(arguments, plain));
  const Documents corpus = collect(open_inputs(arguments, options));
  const std::vector<JudgedQuery> judged = match_judgements(judgements, queries, corpus, notes);
  for (const std::string& text : notes) note(text);

  Progress progress("Comparing");
  return compare_on_queries(methods, corpus, judged, showing(progress, methods));
}

Comparison by_labels(const Arguments& arguments, const Registry& plugins, Notes& notes) {
  queries_file().require_for_columns(arguments);
  const bool by_neighbors = arguments.has("scorer");
  if (by_neighbors) {
    arguments.forbid({"method", "cost"}, "with --scorer, which makes the nearest documents vote");
  }
  const Choices choices = read_choices(arguments, plugins);
  const Documents corpus = collect(open_inputs(arguments));
  if (corpus.labels.empty()) {
    throw UsageError(
        "compare needs a way to judge: --label COLUMN, or --queries FILE with --qrels FILE");
  }
  const NumberedLabels labels(corpus.labels);
  require_learnable(labels);
  const LabelTest test{read_folds(arguments, corpus.texts), read_training(arguments), by_neighbors};
  const std::vector<Method> methods = combine(choices, plugins, labels.names.size());
  notes = label_warnings(labels, test.folds);
  for (const std::string& text : notes) note(text);

  Progress progress("Comparing");
  return compare_on_labels(methods, corpus, test, showing(progress, methods));
}

/// The best method's options, and whatever else the user gave that it depends on.
std::string options_to_copy(const Comparison& comparison, const Arguments& arguments) {
  std::vector<std::string> words =
      winning_options(comparison, arguments.has("embedding") ? arguments.text("embedding") : "");
  for (const std::string name : {"method", "cost", "plugin"}) {
    if (!arguments.has(name)) continue;
    for (const std::string& value : arguments.texts(name)) {
      words.insert(words.end(), {"--" + name, value});
    }
  }
  return shell_line(words);
}

void write_records(const Comparison& comparison, Output& output) {
  std::vector<Column> columns{"tokenizer", "weighting", "scorer", "embedding"};
  for (const Metric& metric : comparison.metrics) columns.emplace_back(metric.key);
  columns.insert(columns.end(), {"low", "high", "p_value", "worse", "seconds",
                                 "megabytes_per_second", "terms", "bytes", "known_words"});
  RecordWriter records = output.records(std::move(columns));
  for (const Result& result : comparison.results) {
    const Encoder& encoder = result.method.encoder;
    const Expense& expense = result.expense;
    std::vector<Cell> record{encoder.pipeline().tokenizer.label(),
                             encoder.pipeline().weighting.label, result.method.scorer.label,
                             encoder.is_dense()};
    record.insert(record.end(), result.metrics.begin(), result.metrics.end());
    record.insert(
        record.end(),
        {result.interval.low, result.interval.high, result.p_value ? Cell(*result.p_value) : Cell(),
         result.is_worse(), expense.seconds, expense.megabytes_per_second, expense.terms,
         expense.bytes, result.coverage ? Cell(result.coverage->share()) : Cell()});
    records.write(record);
  }
  records.finish();
}

/// The inputs' names without their folders, which a shared report should not give away.
std::string corpus_name(const Arguments& arguments) {
  const std::filesystem::path first =
      std::filesystem::absolute(arguments.inputs()[0]).lexically_normal();
  std::string name = (first.has_filename() ? first : first.parent_path()).filename().string();
  if (name == "-") name = "standard input";
  const std::size_t others = arguments.inputs().size() - 1;
  return others == 0 ? name : fmt::format("{} and {}", name, counted(others, "other input"));
}

void run(const Arguments& arguments, const Registry& plugins) {
  Output output(arguments);
  Notes notes;
  const Comparison comparison = arguments.has("queries") || arguments.has("qrels")
                                    ? by_queries(arguments, plugins, notes)
                                    : by_labels(arguments, plugins, notes);
  const std::string options = options_to_copy(comparison, arguments);
  const Screen screen = output.screen();
  if (output.is_table()) {
    output.file().write(fmt::format(
        "{}\n{}\n{}\n{}\n    {}\n", wrapped(summary(comparison), prose_width(screen)),
        expense_grid(comparison).table().text(screen), quality_text(comparison, screen),
        wrapped(printable(verdict(comparison)) + " To use the best:", prose_width(screen)),
        printable(options)));
  } else if (output.format() == "html") {
    output.file().write(comparison_page(comparison, {corpus_name(arguments), options, notes}));
  } else {
    write_records(comparison, output);
  }
  output.commit();
  if (!output.is_table()) note(verdict(comparison) + " To use the best:\n    " + options);
}

}  // namespace

Command compare_command() {
  OptionGroup methods = pipeline_options().without({"order"});
  for (const char* name : {"tokenizer", "weighting", "scorer"}) {
    methods = methods.with_repeatable(name).with_default(name, "");
  }
  OptionGroup judging =
      queries_file().added_to({"Judging a search", {}}, "The queries, with their ids");
  judging.options.push_back(
      {.name = "qrels",
       .value = "FILE",
       .help = "Which documents answer which query, in BEIR's form or TREC's"});
  return {
      .name = "compare",
      .summary = "Find the tokenizer, weighting and scorer that work best on your data",
      .usage = "INPUT... (--queries FILE --qrels FILE | --label COLUMN) [options]",
      .description =
          "Tries every combination of the tokenizers, weightings and scorers that you name, and "
          "says which differences are more than luck. With no --weighting it tries them all; with "
          "no --tokenizer either, it does so both on words and on stems. Labels are predicted by a "
          "linear classifier, or, if you name a --scorer, by a vote of the nearest documents.",
      .examples =
          {{"Find the best way to search a collection",
            "bowline compare corpus.jsonl --queries queries.jsonl --qrels qrels.tsv"},
           {"Find the best way to classify, and write a report",
            "bowline compare reviews.csv --label stars -o report.html"},
           {"Try two settings against each other",
            "bowline compare reviews.csv --label stars --weighting tfidf --weighting bm25"}},
      .options = {judging, training_options(), methods, embedding_options(), input_options(),
                  output_options({"html"})},
      .run = run};
}

}  // namespace bowline::cli
