#include "bowline/report/classifier_text.hpp"

#include <fmt/format.h>

namespace bowline {
namespace {

constexpr std::size_t most_matrix_labels = 12;
constexpr std::size_t most_mistakes = 10;

Table mistake_table(const Confusion& confusion) {
  Table table({"label", "mistaken for", "times"});
  for (const auto& [actual, predicted, count] : confusion.mistakes()) {
    if (table.rows() == most_mistakes) break;
    table.add({confusion.labels()[actual], confusion.labels()[predicted], count});
  }
  return table;
}

}  // namespace

Table label_table(const Confusion& confusion) {
  Table table({"label",
               "documents",
               {"precision", Shown::always, 3},
               {"recall", Shown::always, 3},
               {"F1", Shown::always, 3}});
  for (LabelId label = 0; label < confusion.labels().size(); ++label) {
    const LabelScores scores = confusion.scores(label);
    table.add(
        {confusion.labels()[label], scores.documents, scores.precision, scores.recall, scores.f1});
  }
  return table;
}

Table confusion_table(const Confusion& confusion) {
  const Strings& labels = confusion.labels();
  if (labels.size() > most_matrix_labels) return mistake_table(confusion);

  // Long labels would make the columns too wide, so those go by number.
  const bool is_numbered = labels.bytes().size() > 48;
  std::vector<Column> columns{"label"};
  for (std::size_t label = 0; label < labels.size(); ++label) {
    columns.emplace_back(is_numbered ? fmt::format("as ({})", label + 1)
                                     : fmt::format("as {}", labels[label]));
  }
  Table table(std::move(columns));
  for (LabelId actual = 0; actual < labels.size(); ++actual) {
    std::vector<Cell> row{is_numbered ? fmt::format("({}) {}", actual + 1, labels[actual])
                                      : std::string(labels[actual])};
    for (LabelId predicted = 0; predicted < labels.size(); ++predicted) {
      row.emplace_back(confusion.count(actual, predicted));
    }
    table.add(row);
  }
  return table;
}

Table heaviest_terms_table(const Classifier& classifier, std::size_t terms) {
  Table table({"label", "heaviest terms"});
  for (LabelId label = 0; label < classifier.labels().size(); ++label) {
    table.add({classifier.labels()[label], evidence_text(classifier.heaviest_terms(label, terms))});
  }
  return table;
}

std::string evidence_text(const std::vector<Evidence>& terms) {
  std::string text;
  for (const auto& [term, weight] : terms) {
    text += fmt::format("{}{} {:+.2f}", text.empty() ? "" : ", ", term, weight);
  }
  return text;
}

}  // namespace bowline
