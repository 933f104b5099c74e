#include <fmt/format.h>

#include <cmath>
#include <filesystem>

#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/cli/predict.hpp"
#include "bowline/cli/training_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/evaluate/assessment.hpp"
#include "bowline/evaluate/significance.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/learn/classifier_file.hpp"
#include "bowline/report/classifier_text.hpp"
#include "bowline/report/json.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::cli {
namespace {

/// Labelled documents, and which of them to test.
struct Exam {
  Documents corpus;        ///< The inputs, and then those of `--test`.
  std::size_t inputs = 0;  ///< How many came from the inputs.
  std::vector<Split> splits = {};
};

Exam read_exam(const Arguments& arguments) {
  if (arguments.has("test")) arguments.forbid({"folds", "holdout"}, "with --test");
  if (arguments.has("holdout")) arguments.forbid({"folds"}, "with --holdout");
  ReadOptions options = read_options(arguments);
  options.needs_labels = true;
  Exam exam{.corpus = collect(open_inputs(arguments, options))};
  exam.inputs = exam.corpus.size();
  require_learnable(NumberedLabels(exam.corpus.labels));

  if (arguments.has("test")) {
    exam.corpus.append(read_corpus({arguments.text("test")}, options));
    exam.splits = {{rows_between(0, exam.inputs), rows_between(exam.inputs, exam.corpus.size())}};
  } else if (arguments.has("holdout")) {
    const double rows =
        DocumentLimit(arguments.text("holdout"), "--holdout").in_corpus_of(exam.inputs);
    exam.splits = {
        holdout(exam.inputs, static_cast<std::size_t>(std::ceil(rows)), arguments.seed())};
  } else {
    exam.splits = stratified_folds(exam.corpus.labels, read_folds(arguments, exam.corpus.texts),
                                   arguments.seed(), exam.corpus.texts);
  }
  return exam;
}

/// Folds keep the copies of a text together, but a single split is taken as it comes.
void note_copies(const Exam& exam) {
  if (exam.splits.size() > 1) return;
  const std::size_t copied = count_copied(exam.corpus.texts, exam.splits[0]);
  if (copied == 0) return;
  note(fmt::format(
      "Test rows whose text is also in the training rows, which flatters the scores: {} of {}.",
      copied, exam.splits[0].test.size()));
}

void write_record(const Assessment& assessment, Output& output) {
  const Confusion confusion = assessment.confusion();
  const Interval interval = share_interval(assessment.outcomes());
  const Classifier& first = *assessment.classifier;
  RecordWriter records = output.records({"accuracy",
                                         "macro_f1",
                                         "low",
                                         "high",
                                         "baseline",
                                         "method",
                                         "costs",
                                         "training_rows",
                                         "columns",
                                         "test_rows",
                                         {"labels", Shown::in_jsonl}});
  records.write({confusion.accuracy(), confusion.macro_f1(), interval.low, interval.high,
                 assessment.baseline, name_of(first.loss()),
                 json_array({assessment.costs.begin(), assessment.costs.end()}),
                 assessment.training_rows, first.encoder().columns(), assessment.rows.size(),
                 labels_json(confusion)});
  records.finish();
}

void train(const Arguments& arguments, const Registry& plugins) {
  arguments.forbid({"explain"}, "without --model; it explains predictions");
  const Training training = read_training(arguments);
  const std::size_t top = arguments.integer("top");
  Output output(arguments);
  std::optional<OutputFile> saved;
  if (arguments.has("save")) {
    const auto full = [](const std::string& path) {
      return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    };
    if (full(arguments.text("save")) == full(output.file().path())) {
      throw UsageError(
          "--save and the report would go to the same place; give each a file of its own");
    }
    saved.emplace(open_saved_file(arguments.text("save")));
  }
  const Encoder encoder = read_encoder(arguments, plugins);
  const Exam exam = read_exam(arguments);
  note_copies(exam);

  const Strings& labels = exam.corpus.labels;
  const Counts counts = encoder.count(exam.corpus.texts);
  const Assessment assessment = assess_classifier(encoder, counts, labels, exam.splits, training);
  for (const auto& warning : assessment_warnings(assessment, NumberedLabels(labels))) note(warning);
  if (encoder.is_dense()) note_coverage(coverage_of(counts.tally, *encoder.word_vectors()));

  // The model to keep learns from all the inputs, as the one for --test already has.
  std::optional<Classifier> whole;
  const bool shows_whole = output.is_table() && exam.splits.size() > 1;
  if ((saved || shows_whole) && !arguments.has("test"))
    whole.emplace(encoder, counts, labels, training);
  const Classifier& model = whole ? *whole : *assessment.classifier;
  if (saved) {
    save_classifier(model, std::move(*saved));
    note(fmt::format("Saved {}, which learnt from {} with cost {}.", arguments.text("save"),
                     counted(exam.inputs, "document"), model.cost()));
  }

  if (output.is_table()) {
    const Screen screen = output.screen();
    output.file().write(assessment_text(assessment, screen) + '\n' +
                        heaviest_terms_table(model, top).text(screen));
  } else {
    write_record(assessment, output);
  }
  output.commit();
}

void run(const Arguments& arguments, const Registry& plugins) {
  if (!arguments.has("model")) {
    train(arguments, plugins);
    return;
  }
  arguments.forbid({"method", "cost", "folds", "holdout", "test", "save", "embedding"},
                   "with --model, which is already trained");
  const Classifier classifier = load_classifier(arguments.text("model"), plugins);
  require_same_pipeline(arguments, plugins, classifier.encoder().pipeline(),
                        arguments.text("model"));
  write_predictions(classifier, arguments);
}

}  // namespace

Command classify_command() {
  OptionGroup learning = training_options();
  learning.options.insert(
      learning.options.end(),
      {{.name = "holdout",
        .value = "N",
        .help = "Test on so many random rows instead: 25%, or 200"},
       {.name = "test", .value = "FILE", .help = "Test on the documents of this file instead"},
       {.name = "save",
        .value = "FILE",
        .help = "Then train on all the inputs, and save the classifier as a .bowline file",
        .is_output = true},
       {.name = "top",
        .value = "N",
        .help = "How many of the heaviest terms to show",
        .fallback = "5"}});
  return {.name = "classify",
          .summary = "Learn labels from examples, measure how well, and label new documents",
          .usage = "INPUT... (--label COLUMN | --model FILE) [options]",
          .description =
              "Without --model, it trains on some of the documents and tests on the others. With "
              "--model, it predicts; as CSV or TSV, a table comes back whole with one more column.",
          .examples = {{"See how well the labels can be learnt, and keep the result",
                        "bowline classify reviews.csv --label stars --save stars.bowline"},
                       {"Label the rows of another table",
                        "bowline classify new.csv --model stars.bowline -o labelled.csv"},
                       {"See why", "bowline classify new.csv --model stars.bowline --explain"}},
          .options = {learning,
                      {"Predicting",
                       {{.name = "model", .value = "FILE", .help = "A classifier that --save made"},
                        {.name = "explain", .help = "Show the terms behind each prediction"}}},
                      pipeline_options().without({"scorer"}),
                      embedding_options(),
                      input_options(),
                      output_options()},
          .run = run};
}

}  // namespace bowline::cli
