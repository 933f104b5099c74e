#include "bowline/report/comparison_page.hpp"

#include <fmt/format.h>

#include "bowline/report/comparison_text.hpp"
#include "bowline/report/figure.hpp"
#include "bowline/report/markup.hpp"
#include "bowline/search/snippet.hpp"

namespace bowline {
namespace {

constexpr std::string_view style = R"(
:root { color-scheme: light dark; --line: #8884; --tint: #8881; --accent: #2f7dd1 }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem;
       overflow-wrap: anywhere }
h1 { font-size: 1.6rem; margin-bottom: 0 }
h2 { font-size: 1.2rem; margin-top: 2.5rem }
p, li { max-width: 48rem }
.verdict { border-left: 4px solid var(--accent); background: var(--tint); padding: .1rem 1rem }
pre { white-space: pre-wrap; user-select: all }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--line); text-align: left;
         vertical-align: top }
.grid th, .grid td { white-space: nowrap }
.grid tbody tr:first-child { font-weight: 600 }
.number { text-align: right }
.differences { table-layout: fixed; width: 100%; min-width: 36rem }
.differences small { display: block; opacity: .75 }
figure { margin: 1.5rem 0 })";

std::string as_text(std::string_view text) { return escape_markup(printable(text)); }

/// The start of a user's text, escaped, in an element that keeps its direction to itself.
std::string quotation(std::string_view text) {
  return "<bdi>" + as_text(opening(text, 240)) + "</bdi>";
}

std::string html(const Cell& cell, const Column& column) {
  if (const auto* text = std::get_if<std::string>(&cell.value)) {
    return fmt::format("<td>{}</td>", as_text(*text));
  }
  if (const auto* number = std::get_if<double>(&cell.value)) {
    return fmt::format(R"(<td class="number">{:.{}f}</td>)", *number, column.decimals);
  }
  const auto* whole = std::get_if<std::int64_t>(&cell.value);
  return fmt::format(R"(<td class="number">{}</td>)", whole ? std::to_string(*whole) : "");
}

std::string html(const Grid& grid) {
  std::string table = R"(<div class="scroll"><table class="grid"><thead><tr>)";
  for (std::size_t i = 0; i < grid.columns.size(); ++i) {
    const bool is_text = std::holds_alternative<std::string>(grid.rows[0][i].value);
    table += fmt::format("<th{}>{}</th>", is_text ? "" : R"( class="number")",
                         as_text(grid.columns[i].name));
  }
  table += "</tr></thead><tbody>\n";
  for (const std::vector<Cell>& row : grid.rows) {
    table += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) table += html(row[i], grid.columns[i]);
    table += "</tr>\n";
  }
  return table + "</tbody></table></div>\n";
}

/// In the order that draws them blue, orange and green.
std::vector<std::string> standings() { return {"the best", "worse", "within luck of the best"}; }

std::size_t standing_of(const Result& result) {
  if (!result.p_value) return 0;
  return result.is_worse() ? 1 : 2;
}

std::string quality_section(const Comparison& comparison) {
  const std::string& metric = comparison.metrics[0].title;
  BarChart chart{
      .title = "Each method, with its 95% interval", .axis = metric, .groups = standings()};
  for (const Result& result : comparison.results) {
    chart.bars.push_back({name_in(comparison, result), result.metrics[0], standing_of(result),
                          BarChart::Interval{result.interval.low, result.interval.high}});
  }
  const bool is_search = comparison.task == Task::search;
  return fmt::format(
      "<h2>Quality</h2>\n<figure>{}</figure>\n{}<p>An interval shows how far the {} might move "
      "with other {items} like these. The test is sharper, because it compares two methods on the "
      "same {items}: p is the chance of so large a gap by luck alone ({}, with Holm's correction "
      "for the number of methods). Below {}, a method counts as worse.</p>\n",
      svg(chart), html(quality_grid(comparison)), metric,
      is_search ? "a paired t-test" : "McNemar's exact test", significance_level,
      fmt::arg("items", is_search ? "queries" : "documents"));
}

std::string expense_section(const Comparison& comparison) {
  ScatterPlot plot{.title = "Quality against time",
                   .x_axis = "seconds",
                   .y_axis = comparison.metrics[0].title,
                   .groups = standings()};
  // The dots lie too close together for names, so they carry the numbers of the table's rows.
  Grid grid = expense_grid(comparison);
  grid.columns.insert(grid.columns.begin(), "dot");
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    const Result& result = comparison.results[row];
    plot.dots.push_back({std::to_string(row + 1),
                         {result.expense.seconds, result.metrics[0]},
                         standing_of(result)});
    grid.rows[row].emplace(grid.rows[row].begin(), row + 1);
  }
  return fmt::format(
      "<h2>Cost</h2>\n<figure>{}</figure>\n{}<p>The seconds cover tokenizing, weighing and the "
      "test itself, in one run. MB/s is the speed from text to vectors. The memory holds the "
      "vocabulary and the vectors.</p>\n",
      svg(plot), html(grid));
}

std::string differences_section(const Comparison& comparison) {
  if (comparison.differences.empty()) return "";
  const bool is_search = comparison.task == Task::search;
  std::string section = fmt::format(
      "<h2>Where the leaders differ most</h2>\n<p>{}</p>\n<div class=\"scroll\">"
      "<table class=\"differences\"><thead><tr><th>{}</th><th>{}</th><th>{}</th></tr></thead>"
      "<tbody>\n",
      is_search ? "Each method's nDCG@10 for the query, and its first hit."
                : "Each method's F1 for the label, and a document that only it got right.",
      is_search ? "query" : "label", as_text(name_in(comparison, comparison.results[0])),
      as_text(name_in(comparison, comparison.results[*comparison.rival])));
  const auto cell = [](const Difference::Outcome& own, const Difference::Outcome& other) {
    return fmt::format("<td><{tag}>{:.3f}</{tag}><small>{}</small></td>", own.score,
                       quotation(own.example),
                       fmt::arg("tag", own.score > other.score ? "b" : "span"));
  };
  for (const auto& [subject, best, rival] : comparison.differences) {
    section += fmt::format("<tr><td>{}</td>{}{}</tr>\n", quotation(subject), cell(best, rival),
                           cell(rival, best));
  }
  return section + "</tbody></table></div>\n";
}

}  // namespace

std::string comparison_page(const Comparison& comparison, const PageText& text) {
  std::string page = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{}
</style>
</head>
<body>
<h1>{title}</h1>
<p>{}</p>
<div class="verdict"><p>{}</p><pre>{}</pre></div>
)",
                                 style, as_text(summary(comparison)), as_text(verdict(comparison)),
                                 as_text(text.options),
                                 fmt::arg("title", "Methods compared on " + as_text(text.corpus)));
  if (!text.notes.empty()) {
    page += "<ul>\n";
    for (const std::string& note : text.notes) page += "<li>" + as_text(note) + "</li>\n";
    page += "</ul>\n";
  }
  return page + quality_section(comparison) + expense_section(comparison) +
         differences_section(comparison) + "</body>\n</html>\n";
}

}  // namespace bowline
