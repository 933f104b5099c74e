#include "bowline/report/hit_explanation.hpp"

#include <algorithm>

#include "bowline/report/json.hpp"

namespace bowline {
namespace {

/// The name of every step, in order. A term that the document lacks has none.
std::vector<std::string> step_names(std::span<const TermExplanation> terms) {
  std::vector<std::string> names;
  for (const TermExplanation& term : terms) {
    for (const Step& step : term.steps) {
      if (std::find(names.begin(), names.end(), step.name) == names.end()) {
        names.push_back(step.name);
      }
    }
  }
  return names;
}

Cell step_value(const TermExplanation& term, std::string_view name) {
  const auto found = std::find_if(term.steps.begin(), term.steps.end(),
                                  [&](const Step& step) { return step.name == name; });
  return found == term.steps.end() ? Cell() : Cell(found->value);
}

double sum_of_shares(std::span<const TermExplanation> terms) {
  double sum = 0;
  for (const TermExplanation& term : terms) sum += term.share;
  return sum;
}

}  // namespace

Table explanation_table(const HitExplanation& hit, std::size_t most_terms) {
  const std::span shown = std::span(hit.terms).first(std::min(most_terms, hit.terms.size()));
  const std::span rest = std::span(hit.terms).subspan(shown.size());
  const std::vector<std::string> steps = step_names(shown);
  std::vector<Column> columns = {"term", "tf", "df"};
  for (const std::string& step : steps) columns.emplace_back(step, Shown::always, 3);
  columns.insert(columns.end(), {"weight", {"× query", Shown::always, 3}, "share"});

  Table table(columns);
  for (const TermExplanation& term : shown) {
    std::vector<Cell> row = {term.term, static_cast<std::int64_t>(term.count),
                             term.document_frequency};
    for (const std::string& step : steps) row.push_back(step_value(term, step));
    row.insert(row.end(), {term.weight, term.query_weight, term.share});
    table.add(row);
  }
  const auto add_sum = [&](std::string name, double sum) {
    std::vector<Cell> row(columns.size());
    row.front() = std::move(name);
    row.back() = sum;
    table.add(row);
  };
  if (!rest.empty()) add_sum('(' + std::to_string(rest.size()) + " more)", sum_of_shares(rest));
  add_sum("(sum)", sum_of_shares(hit.terms));
  return table;
}

Json explanation_json(const HitExplanation& hit) {
  std::vector<Cell> terms;
  for (const TermExplanation& term : hit.terms) {
    std::vector<std::pair<std::string_view, Cell>> steps;
    steps.reserve(term.steps.size());
    for (const Step& step : term.steps) steps.emplace_back(step.name, step.value);
    terms.emplace_back(json_object({{"term", term.term},
                                    {"tf", static_cast<std::int64_t>(term.count)},
                                    {"df", term.document_frequency},
                                    {"idf", term.idf},
                                    {"steps", json_object(steps)},
                                    {"weight", term.weight},
                                    {"query_weight", term.query_weight},
                                    {"share", term.share}}));
  }
  return json_object({{"length", hit.length}, {"terms", json_array(terms)}});
}

}  // namespace bowline
