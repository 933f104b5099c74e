#include "bowline/report/classifier_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bowline/core/phrases.hpp"
#include "bowline/evaluate/significance.hpp"
#include "bowline/report/json.hpp"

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

std::string what_was_tested(const Assessment& assessment) {
  const Classifier& first = *assessment.classifier;
  const auto [lowest, highest] =
      std::minmax_element(assessment.costs.begin(), assessment.costs.end());
  const std::string method = fmt::format(
      "{} with cost {}{}", first.loss() == Loss::svm ? "A linear SVM" : "Logistic regression",
      *lowest == *highest ? fmt::format("{}", *lowest) : fmt::format("{} to {}", *lowest, *highest),
      assessment.cost_was_given ? "" : ", chosen within the training rows");
  const std::string tested = counted(assessment.rows.size(), "document");
  if (assessment.splits > 1) {
    return fmt::format("{}. Tested on {} in {} folds.", method, tested, assessment.splits);
  }
  return fmt::format(
      "{}. Trained on {} × {}, and tested on {}.", method,
      counted(assessment.training_rows, "document"),
      counted(first.encoder().columns(), first.encoder().is_dense() ? "dimension" : "term"),
      tested);
}

std::string scores_text(const Assessment& assessment, Screen screen) {
  const Confusion confusion = assessment.confusion();
  const Interval interval = share_interval(assessment.outcomes());
  Table scores({"", {"", Shown::always, 4}, ""});
  scores.add({"accuracy", confusion.accuracy(),
              fmt::format("95% interval {:.3f} to {:.3f}", interval.low, interval.high)});
  scores.add({"macro-F1", confusion.macro_f1(), "the mean of the labels' F1"});
  scores.add({"baseline", assessment.baseline, "always answering with the commonest label"});
  return fmt::format("{}\n{}\n{}", scores.text(screen), label_table(confusion).text(screen),
                     confusion_table(confusion).text(screen));
}

}  // namespace

std::string assessment_text(const Assessment& assessment, Screen screen) {
  return wrapped(what_was_tested(assessment), prose_width(screen)) + '\n' +
         scores_text(assessment, screen);
}

std::vector<std::string> assessment_warnings(const Assessment& assessment,
                                             const NumberedLabels& labels) {
  std::vector<std::string> warnings = label_warnings(labels, assessment.splits);
  if (assessment.splits > 1) return warnings;
  const Vocabulary learnt(assessment.classifier->labels());
  Strings unlearnt;
  for (const std::string_view name : labels.names) {
    if (learnt.find(name) == no_term) unlearnt.add(name);
  }
  if (!unlearnt.empty()) {
    warnings.push_back("Only test rows have these labels, so they cannot be predicted: " +
                       quoted_list(unlearnt));
  }
  return warnings;
}

Json labels_json(const Confusion& confusion) {
  const Strings& names = confusion.labels();
  std::vector<std::vector<std::pair<std::string_view, Cell>>> taken_for(names.size());
  for (const auto& [actual, predicted, count] : confusion.mistakes()) {
    taken_for[actual].emplace_back(names[predicted], count);
  }
  std::vector<Cell> labels;
  for (LabelId label = 0; label < names.size(); ++label) {
    const LabelScores scores = confusion.scores(label);
    labels.emplace_back(json_object({{"label", names[label]},
                                     {"documents", scores.documents},
                                     {"precision", scores.precision},
                                     {"recall", scores.recall},
                                     {"f1", scores.f1},
                                     {"mistaken_for", json_object(taken_for[label])}}));
  }
  return json_array(labels);
}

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

std::string explanation_text(PredictionExplanation explanation, std::size_t most_terms) {
  std::vector<Evidence>& terms = explanation.terms;
  std::stable_sort(terms.begin(), terms.end(), [](const Evidence& a, const Evidence& b) {
    return std::abs(a.weight) > std::abs(b.weight);
  });
  if (terms.size() > most_terms) {
    Evidence rest{fmt::format("({} more)", terms.size() - most_terms)};
    for (std::size_t i = most_terms; i < terms.size(); ++i) rest.weight += terms[i].weight;
    terms.resize(most_terms);
    terms.push_back(rest);
  }
  terms.push_back({"(bias)", explanation.bias});
  return evidence_text(terms);
}

Json explanation_json(const PredictionExplanation& explanation) {
  std::vector<std::pair<std::string_view, Cell>> weights;
  weights.reserve(explanation.terms.size());
  for (const auto& [term, weight] : explanation.terms) weights.emplace_back(term, weight);
  return json_object({{"score", explanation.prediction.score},
                      {"bias", explanation.bias},
                      {"terms", json_object(weights)}});
}

}  // namespace bowline
