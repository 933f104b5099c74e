#include "support/display.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdint>
#include <set>

#include "bowline/core/phrases.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/report/terminal.hpp"

namespace bowline::tutorial {
namespace {

bool is_whole(double value) { return std::abs(value) < 1e15 && value == std::round(value); }

}  // namespace

std::string number(double value) {
  return is_whole(value) ? std::to_string(std::llround(value)) : fmt::format("{:.6f}", value);
}

Cell number_cell(double value) { return is_whole(value) ? Cell(std::llround(value)) : Cell(value); }

std::string coordinates(Point point) {
  return fmt::format("({}, {})", number(point.x), number(point.y));
}

std::string excerpt(std::string_view text, std::size_t most_characters) {
  std::size_t end = 0;
  for (std::size_t i = 0; i < most_characters && end < text.size(); ++i) next_character(text, end);
  return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::string listed(const Strings& items, std::string_view separator, std::size_t most) {
  if (items.empty()) return "nothing";
  std::string text;
  for (std::size_t i = 0; i < first_few(items.size(), most); ++i) {
    text += fmt::format("{}{}", i == 0 ? "" : separator, excerpt(items[i], 40));
  }
  if (items.size() > most) text += " and " + counted(items.size() - most, "more", "more");
  return text;
}

std::vector<double> written_out(Vector vector, std::size_t size) {
  std::vector<double> numbers(size);
  for (std::size_t i = 0; i < vector.size(); ++i) numbers.at(vector.terms[i]) = vector.weights[i];
  return numbers;
}

Strings terms_of(Vector vector, const Vocabulary& vocabulary) {
  Strings names;
  for (const TermId term : vector.terms) names.add(vocabulary[term]);
  return names;
}

Strings document_names(const Documents& corpus) {
  Strings names;
  for (const std::string_view id : corpus.ids) names.add(fmt::format("document {}", id));
  return names;
}

std::vector<NamedVector> named_rows(const Matrix& matrix, const Documents& corpus) {
  std::vector<NamedVector> rows;
  for (std::size_t row = 0; row < first_few(matrix.rows()); ++row) {
    rows.push_back({fmt::format("document {}", corpus.ids[row]), matrix.row(row)});
  }
  return rows;
}

HeatMap heat_map(std::string title, const std::vector<NamedVector>& rows,
                 const Vocabulary& vocabulary) {
  constexpr std::size_t most = 20;
  std::set<TermId> terms;
  if (vocabulary.size() <= most) {
    for (TermId term = 0; term < vocabulary.size(); ++term) terms.insert(term);
  }
  for (const NamedVector& row : rows) {
    for (const TermId term : row.vector.terms) {
      if (terms.size() < most) terms.insert(term);
    }
  }

  HeatMap map{.title = std::move(title)};
  if (terms.size() < vocabulary.size()) {
    map.title += fmt::format(" ({} of {})", terms.size(), counted(vocabulary.size(), "term"));
  }
  for (const TermId term : terms) map.columns.emplace_back(vocabulary[term]);
  for (const NamedVector& row : rows) {
    map.rows.push_back(row.name);
    map.cells.emplace_back();
    for (const TermId term : terms) map.cells.back().push_back(row.vector[term]);
  }
  return map;
}

TokenStrips::Strip strip(std::string label, const Strings& tokens,
                         std::optional<std::size_t> group) {
  TokenStrips::Strip row{std::move(label)};
  for (std::size_t i = 0; i < first_few(tokens.size(), 20); ++i) {
    row.tiles.push_back({.text = std::string(tokens[i]), .group = group});
  }
  if (row.tiles.size() < tokens.size()) row.tiles.push_back({"…"});
  return row;
}

TokenStrips csr_arrays(const Matrix& matrix, const Documents& corpus,
                       const Vocabulary& vocabulary) {
  TokenStrips figure{.title = "Rows laid end to end", .aligned = true};
  TokenStrips::Strip offsets{"offsets"};
  TokenStrips::Strip terms{"terms"};
  TokenStrips::Strip values{"values"};
  const std::size_t rows = first_few(matrix.rows(), 2);
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t start = matrix.offsets[row];
    figure.groups.push_back(excerpt(corpus.texts[row]));
    offsets.tiles.push_back({std::to_string(start), "starts", row});
    for (std::size_t place = start; place < start + first_few(matrix.row(row).size()); ++place) {
      const TermId term = matrix.terms[place];
      terms.tiles.push_back({std::to_string(term), excerpt(vocabulary[term], 10), row});
      values.tiles.push_back({number(matrix.values[place]), fmt::format("place {}", place), row});
    }
  }
  offsets.tiles.push_back({std::to_string(matrix.offsets[rows]), "the end"});
  figure.strips = {terms, values, offsets};
  return figure;
}

BarChart bar_chart(std::string title, const Hits& hits, const Documents& corpus) {
  BarChart chart{.title = std::move(title)};
  for (std::size_t i = 0; i < first_few(hits.size()); ++i) {
    chart.bars.push_back({excerpt(corpus.texts[hits[i].document], 200), hits[i].score});
  }
  return chart;
}

}  // namespace bowline::tutorial
