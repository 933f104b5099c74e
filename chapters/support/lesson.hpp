#pragma once

/// @file
/// What every chapter starts from: the reader's choices on the way in, and a page on the way out.
/// docs/writing-a-chapter.md says how a chapter becomes part of the book.

#include <fmt/core.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/cli/arguments.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/core/registry.hpp"
#include "bowline/core/vectorizer.hpp"
#include "bowline/io/output_file.hpp"
#include "bowline/report/figure.hpp"
#include "bowline/report/table.hpp"
#include "support/corpora.hpp"
#include "support/display.hpp"

namespace bowline::tutorial {

/// A chapter's defaults for the options that all chapters take.
struct Chapter {
  std::string summary;  ///< For `--help`: one line with a capital and no full stop.
  std::string tokenizer = "words,lowercase";
  std::string weighting = "tfidf";
  std::string scorer = {};  ///< If empty, the weighting's own.
  std::string query = {};
  std::string order = "sorted";
  /// Shared options that change nothing here. The reader who gives one is told so.
  std::vector<std::string> unused = {};
  std::vector<cli::OptionSpec> options = {};  ///< The chapter's own.
  bool needs_labels = false;                  ///< Of the reader's file.
};

/// One run of a chapter. Whatever it prints is made safe for a terminal and fitted to its width.
class Lesson {
 public:
  Lesson(Chapter chapter, const cli::Arguments& arguments, const Registry& plugins);

  const cli::Arguments& arguments() const { return arguments_; }
  const Registry& plugins() const { return plugins_; }
  /// The tokenizer, weighting, order and pruning: the reader's choices, or else the chapter's.
  const Pipeline& pipeline() const { return pipeline_; }
  const Configured<Scorer>& scorer() const { return scorer_; }

  bool has_readers_file() const { return !arguments_.inputs().empty(); }
  /// The documents of the reader's file, or else `worked_example()`. They all have ids.
  Documents corpus(const std::function<Documents()>& worked_example);
  /// `--query`, or else the chapter's own. On the reader's file, that is its opening words.
  std::string query();
  /// The same with another query in place of the chapter's own.
  std::string query(std::string_view worked_example);

  /// Starts a part of the output, which the book shows after the code that starts it.
  /// The title must be one string literal.
  void section(std::string_view title);
  /// Prints a sentence or a few, starting on a new line.
  template <class... Values>
  void say(fmt::format_string<Values...> format, Values&&... values) {
    print_paragraph(fmt::vformat(format, fmt::make_format_args(values...)));
  }
  /// @param total How many rows the table would have if it were complete.
  void show(const Table& table, std::size_t total = 0);
  /// A large matrix is abridged. Columns are numbered if they have no names, or too long ones.
  void show(const Matrix& matrix, const Strings& rows, const Strings& columns = {});
  /// The first few documents.
  void show(const Documents& corpus);
  /// The first few hits.
  void show(const Hits& hits, const Documents& corpus);

  /// Saves any figure of report/figure.hpp as NAME.svg, if `--figures` names a folder.
  /// The name must be one string literal.
  template <class Figure>
  void draw(std::string_view name, const Figure& figure) {
    if (arguments_.has("figures")) save_figure(name, svg(figure));
  }

  /// Throws UsageError if `--only` matched no section.
  void finish();

 private:
  /// What was printed last. Blocks stand apart from their neighbours.
  enum class Last : std::uint8_t { nothing, heading, paragraph, block };

  void print(std::string_view text, Last kind);
  void print_paragraph(std::string_view text);
  void save_figure(std::string_view name, std::string_view picture) const;
  const Documents& readers_file();

  Chapter chapter_;
  const cli::Arguments& arguments_;
  const Registry& plugins_;
  Pipeline pipeline_;
  Configured<Scorer> scorer_;
  std::optional<Documents> readers_file_;

  OutputFile output_{"-"};
  Screen screen_;
  Strings titles_;
  bool is_muted_;
  Last last_ = Last::nothing;
};

/// The whole of a chapter's `main`.
int run_chapter(const Chapter& chapter, void (*teach)(Lesson&), int argc, const char* const* argv);

}  // namespace bowline::tutorial
