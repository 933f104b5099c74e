#include "bowline/evaluate/judgements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "bowline/core/error.hpp"
#include "bowline/core/number.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/core/vocabulary.hpp"
#include "bowline/io/table_reader.hpp"
#include "bowline/learn/labels.hpp"

namespace bowline {
namespace {

using Fields = std::vector<std::string_view>;

/// Whether BEIR's column names are near the top of the file.
bool has_beir_header(TextReader& text) {
  constexpr std::size_t opening_bytes = 4096;
  while (text.window().size() < opening_bytes) {
    if (!text.fetch()) break;
  }
  const std::string opening = to_lower(text.window());
  return opening.find("query-id") < opening_bytes && opening.find("corpus-id") < opening_bytes;
}

/// The named columns if there are any. Otherwise the cells, or the words of a lone cell.
Fields fields_of(Cells row, const TableLayout& layout) {
  Fields fields;
  for (const std::size_t column : layout.text) fields.push_back(trim(row[column]));
  if (!fields.empty()) return fields;

  for (const std::string_view cell : row) fields.push_back(trim(cell));
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  if (fields.size() != 1) return fields;

  Fields words;
  for (std::string_view rest = fields[0]; !rest.empty();) {
    words.push_back(rest.substr(0, rest.find_first_of(" \t")));
    rest = trim(rest.substr(words.back().size()));
  }
  return words;
}

/// Each query's documents with their grades, by id.
std::map<std::string_view, std::map<std::string_view, int>> by_query(
    const std::vector<Judgement>& judgements) {
  std::map<std::string_view, std::map<std::string_view, int>> grades;
  for (const auto& [query, document, grade] : judgements) {
    const int earlier = grades[query].emplace(document, grade).first->second;
    if (earlier != grade) {
      throw Error(fmt::format(
          "the judgements give document {} both {} and {} for query {}; keep one of them",
          in_quotes(document), earlier, grade, in_quotes(query)));
    }
  }
  return grades;
}

}  // namespace

std::vector<Judgement> read_judgements(const std::string& path, const ReadOptions& options) {
  TextReader text(path, options.encoding);
  ReadOptions columns{.on_note = options.on_note};
  if (has_beir_header(text)) {
    columns.text = {"query-id", "corpus-id", "score"};
  } else {
    columns.header = false;
  }
  TableReader table(std::move(text), columns);

  std::vector<Judgement> judgements;
  bool may_be_header = columns.text.empty();
  while (const std::optional<Cells> row = table.next_row()) {
    const Fields fields = fields_of(*row, table.layout());
    const auto bad_row = [&](std::string_view why) {
      return Error(fmt::format(
          "{}: {}; a judgement is a query's id, a document's id and a whole number, or TREC's "
          "\"query 0 document grade\"",
          table.text().place(table.line()), why));
    };
    if (fields.size() != 3 && fields.size() != 4) {
      throw bad_row(fmt::format("there are {} fields", fields.size()));
    }
    const std::string_view document = fields[fields.size() - 2];
    const std::optional<double> grade = parse_number(fields.back());
    if (std::exchange(may_be_header, false) && !grade && !parse_number(fields[0])) {
      options.note(table.text().place(table.line()) + " was taken for a header.");
      continue;
    }
    if (!grade || *grade != std::round(*grade) || std::abs(*grade) > 1e9) {
      throw bad_row("the grade is " + in_quotes(fields.back()));
    }
    if (fields[0].empty() || document.empty()) throw bad_row("an id is empty");
    judgements.push_back({std::string(fields[0]), std::string(document), static_cast<int>(*grade)});
  }
  if (judgements.empty()) throw Error(table.text().file().name() + " holds no judgements");
  return judgements;
}

int JudgedQuery::grade_of(std::size_t row) const {
  const auto found = std::lower_bound(grades.begin(), grades.end(), row,
                                      [](const Grade& it, std::size_t at) { return it.row < at; });
  return found != grades.end() && found->row == row ? found->grade : 0;
}

std::vector<JudgedQuery> match_judgements(const std::vector<Judgement>& judgements,
                                          const Documents& queries, const Documents& corpus,
                                          std::vector<std::string>& notes) {
  auto unmatched = by_query(judgements);
  const Strings query_ids = ids_of(queries);
  const Vocabulary document_ids(ids_of(corpus));
  std::set<std::string_view> unknown_documents;
  bool any_can_be_found = false;

  std::vector<JudgedQuery> judged;
  for (std::size_t number = 0; number < queries.size(); ++number) {
    const auto grades = unmatched.extract(query_ids[number]);
    if (grades.empty()) continue;
    JudgedQuery query{.id = std::string(grades.key()), .text = std::string(queries.texts[number])};
    for (const auto& [document, grade] : grades.mapped()) {
      query.all_grades.push_back(grade);
      const TermId row = document_ids.find(document);
      if (row == no_term) {
        unknown_documents.insert(document);
      } else {
        query.grades.push_back({row, grade});
        any_can_be_found |= grade > 0;
      }
    }
    std::sort(query.grades.begin(), query.grades.end(),
              [](const auto& a, const auto& b) { return a.row < b.row; });
    judged.push_back(std::move(query));
  }

  Strings unknown_queries;
  for (const auto& entry : unmatched) unknown_queries.add(entry.first);
  if (judged.empty()) {
    throw Error(fmt::format("the judgements are for the queries {}, but the queries' ids are {}",
                            quoted_list(unknown_queries), quoted_list(query_ids)));
  }
  if (!any_can_be_found) {
    throw Error(fmt::format(
        "no document that the judgements call relevant is in the corpus, whose ids are {}; name "
        "the column of ids with --id",
        quoted_list(document_ids.terms())));
  }
  if (!unknown_queries.empty()) {
    notes.push_back(
        fmt::format("The judgements name unknown queries, which cannot be measured: {}.",
                    quoted_list(unknown_queries)));
  }
  if (!unknown_documents.empty()) {
    notes.push_back(fmt::format(
        "The judgements name unknown documents; the relevant ones count as never found: {}.",
        quoted_list(unknown_documents)));
  }
  if (judged.size() < queries.size()) {
    notes.push_back(fmt::format("Only {} of the {} queries have judgements; the rest are not used.",
                                judged.size(), queries.size()));
  }
  return judged;
}

}  // namespace bowline
