#include "bowline/cli/predict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/report/classifier_text.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/search/snippet.hpp"

namespace bowline::cli {
namespace {

using Row = std::vector<std::string>;

Error mixed_inputs() {
  return Error(
      "the inputs do not all have the same columns, so their rows cannot go into one table; "
      "classify them one at a time, or use --format jsonl");
}

/// The rows of the input tables, on their way from the thread that reads to the one that writes.
class WaitingRows {
 public:
  void add(const Row& header, Cells cells) {
    const std::lock_guard lock(mutex_);
    if (!header_) {
      header_ = header;
      width_ = cells.size();
    }
    if (header != *header_ || cells.size() != width_) throw mixed_inputs();
    rows_.emplace_back(cells.begin(), cells.end());
  }

  /// The row behind a document, or nothing if no input so far was a table.
  std::optional<Row> take() {
    const std::lock_guard lock(mutex_);
    if (!header_) return std::nullopt;
    if (rows_.empty()) throw mixed_inputs();
    Row row = std::move(rows_.front());
    rows_.pop_front();
    return row;
  }

  /// The table's own columns, or their numbers if it has no header, and then these. Each of these
  /// gets a name that the table does not have.
  std::vector<Column> columns_with(const Row& added) {
    const std::lock_guard lock(mutex_);
    Row names = *header_;
    while (names.size() < width_) names.push_back(std::to_string(names.size() + 1));
    for (const std::string& wanted : added) {
      std::string name = wanted;
      const auto is_taken = [&](const std::string& own) { return to_lower(trim(own)) == name; };
      for (int number = 2; std::any_of(names.begin(), names.end(), is_taken); ++number) {
        name = fmt::format("{} {}", wanted, number);
      }
      names.push_back(name);
    }
    return {names.begin(), names.end()};
  }

 private:
  std::mutex mutex_;
  std::optional<Row> header_;
  std::size_t width_ = 0;
  std::deque<Row> rows_;
};

/// Writes one record a document: its own row if it has one, and otherwise its id.
class PredictionWriter {
 public:
  PredictionWriter(const Classifier& classifier, const Arguments& arguments, Output& output)
      : classifier_(&classifier),
        output_(&output),
        explains_(arguments.has("explain")),
        top_(arguments.integer("top")) {}

  WaitingRows& rows() { return rows_; }

  void write(std::string_view id, std::string_view text, const Prediction& prediction) {
    const std::optional<Row> row = rows_.take();
    if (!records_) {
      has_rows_ = row.has_value();
      records_.emplace(output_->records(columns()));
    }
    if (row.has_value() != has_rows_) throw mixed_inputs();

    std::vector<Cell> record =
        row ? std::vector<Cell>(row->begin(), row->end()) : std::vector<Cell>{id};
    record.emplace_back(classifier_->labels()[prediction.label]);
    if (!row || explains_) record.emplace_back(prediction.probability.value_or(prediction.score));
    if (explains_) record.push_back(explanation(text));
    if (!row) record.emplace_back(output_->is_table() ? Cell(opening(text, 60)) : Cell(text));
    records_->write(record);
  }

  void finish() { records_->finish(); }

 private:
  std::vector<Column> columns() {
    const std::string confidence = classifier_->loss() == Loss::logistic ? "probability" : "score";
    if (has_rows_) {
      return rows_.columns_with(explains_ ? Row{"prediction", confidence, "explanation"}
                                          : Row{"prediction"});
    }
    std::vector<Column> names{"id", "label", {confidence, Shown::always, 3}};
    if (explains_) names.emplace_back("explanation");
    names.emplace_back("text");
    return names;
  }

  Cell explanation(std::string_view text) const {
    if (output_->format() == "jsonl") return explanation_json(classifier_->explain(text));
    return explanation_text(classifier_->explain(text), top_);
  }

  const Classifier* classifier_;
  Output* output_;
  bool explains_;
  std::size_t top_;
  WaitingRows rows_;
  bool has_rows_ = false;
  std::optional<RecordWriter> records_;
};

}  // namespace

void write_predictions(const Classifier& classifier, const Arguments& arguments) {
  Output output(arguments);
  PredictionWriter writer(classifier, arguments, output);
  ReadOptions options = read_options(arguments);
  if (output.format() == "csv" || output.format() == "tsv") {
    options.on_row = [&](const Row& header, Cells cells) { writer.rows().add(header, cells); };
  }

  std::size_t documents = 0;
  std::size_t right = 0;
  std::size_t blind = 0;
  const auto write_batch = [&](const Documents& batch, const Matrix& vectors) {
    for (std::size_t row = 0; row < batch.size(); ++row, ++documents) {
      const Prediction prediction = classifier.predict(vectors.row(row));
      writer.write(batch.ids[row], batch.texts[row], prediction);
      if (!batch.labels.empty() && batch.labels[row] == classifier.labels()[prediction.label])
        ++right;
      if (squared_norm(vectors.row(row)) == 0) ++blind;
    }
  };
  const Coverage coverage =
      classifier.encoder().transform(open_inputs(arguments, options), Side::document, write_batch);
  writer.finish();
  output.commit();

  note_coverage(coverage);
  if (blind > 0) {
    note(fmt::format("{} had no term that the classifier knows, so the label is only a guess.",
                     counted(blind, "document")));
  }
  if (arguments.has("label")) {
    note(fmt::format("{} of {} agree with --label.", right, counted(documents, "prediction")));
  }
}

}  // namespace bowline::cli
