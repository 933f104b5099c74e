#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bowline/evaluate/comparison.hpp"
#include "bowline/report/cell.hpp"
#include "bowline/report/table.hpp"

namespace bowline {

/// What tells one row of a comparison from the others, such as "bm25" or "tfidf on stopwords,stem".
std::string name_in(const Comparison& comparison, const Result& result);

/// What was measured on what, in one sentence.
std::string summary(const Comparison& comparison);
/// Which method won, and whether that is more than luck, in a few plain sentences.
std::string verdict(const Comparison& comparison);

/// Cells under headings, for a Table or a page.
struct Grid {
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;

  Table table() const;
};

/// One row a method, the best first: its metrics, the interval and the test.
Grid quality_grid(const Comparison& comparison);
/// The same as text. If it is too wide for the screen, the lesser metrics get a table of their own.
std::string quality_text(const Comparison& comparison, Screen screen);
/// The same rows with what each method takes.
Grid expense_grid(const Comparison& comparison);

/// The command-line words that choose the best method.
/// @param embedding The file that the word vectors of the dense methods came from.
std::vector<std::string> winning_options(const Comparison& comparison,
                                         std::string_view embedding = {});

/// Words as one line that a POSIX shell reads back as the same words.
std::string shell_line(const std::vector<std::string>& words);

}  // namespace bowline
