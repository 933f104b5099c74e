#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "bowline/core/documents.hpp"
#include "bowline/io/read_options.hpp"

namespace bowline {

/// How relevant a document is to a query. A grade above 0 means relevant.
struct Judgement {
  std::string query;     ///< Its id.
  std::string document;  ///< Its id.
  int grade = 1;
};

/// Reads a file of judgements in either usual form, with any separator that a table may have:
///
///     query-id  corpus-id  score          1 0 184 2
///     1         184        2              1 0 29 1
///     (BEIR; the header is optional)      (TREC; the second field is ignored)
///
/// Throws Error, which names the line, at anything else.
/// @param options For the encoding and the notes; its columns are ignored.
std::vector<Judgement> read_judgements(const std::string& path, const ReadOptions& options = {});

/// A query with its judgements, matched to the rows of a corpus.
struct JudgedQuery {
  /// One judged document that the corpus has.
  struct Grade {
    std::size_t row = 0;
    int grade = 0;
  };

  std::string id;
  std::string text;
  std::vector<Grade> grades;    ///< By ascending row.
  std::vector<int> all_grades;  ///< Also of the documents that the corpus lacks.

  /// 0 for a document that was not judged.
  int grade_of(std::size_t row) const;
};

/// The queries that have judgements, in their order.
/// As in trec_eval, a relevant document that the corpus lacks counts as one that was not found.
/// @param notes Receives a sentence about unknown documents, unknown queries and unjudged queries.
/// Throws Error if a pair has two grades, or if no relevant document and its query are both known.
std::vector<JudgedQuery> match_judgements(const std::vector<Judgement>& judgements,
                                          const Documents& queries, const Documents& corpus,
                                          std::vector<std::string>& notes);

}  // namespace bowline
