#include "support/lesson.hpp"

#include <filesystem>

#include "bowline/cli/command.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/core/error.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::tutorial {
namespace {

/// Wider lines are tiring to read, and would not fit the book.
constexpr std::size_t page_width = 88;

/// A query that is sure to find something: the first two words of the first text that has any.
std::string opening_words(const Documents& corpus, const Chain& tokenizer) {
  for (const std::string_view text : corpus.texts) {
    const Tokens words = tokenizer.explain(excerpt(text, 200)).front();
    if (words.size() == 1) return std::string(words[0]);
    if (words.size() > 1) return fmt::format("{} {}", words[0], words[1]);
  }
  return "";
}

std::vector<cli::OptionGroup> options_of(const Chapter& chapter) {
  cli::OptionGroup own{"This chapter", chapter.options};
  own.options.insert(
      own.options.end(),
      {{.name = "query",
        .value = "TEXT",
        .help = "What to search for",
        .fallback = chapter.query,
        .letter = 'q'},
       {.name = "only",
        .value = "WORD",
        .help = "Show only the sections with this in their titles"},
       {.name = "figures", .value = "FOLDER", .help = "Save the figures there, as SVG files"}});
  return {own,
          cli::pipeline_options()
              .with_default("tokenizer", chapter.tokenizer)
              .with_default("weighting", chapter.weighting)
              .with_default("scorer", chapter.scorer)
              .with_default("order", chapter.order),
          cli::input_options()};
}

}  // namespace

Lesson::Lesson(Chapter chapter, const cli::Arguments& arguments, const Registry& plugins)
    : chapter_(std::move(chapter)),
      arguments_(arguments),
      plugins_(plugins),
      pipeline_(cli::read_pipeline(arguments, plugins)),
      scorer_(cli::read_scorer(arguments, plugins, *pipeline_.weighting)),
      screen_(screen_of(output_.descriptor())),
      is_muted_(arguments.has("only")) {
  if (screen_.width == 0 || screen_.width > page_width) screen_.width = page_width;
  if (arguments.has("query") && !is_valid_utf8(arguments.text("query"))) {
    throw UsageError("--query is not valid UTF-8; check the terminal's encoding");
  }
  for (const std::string& name : chapter_.unused) {
    if (arguments.has(name)) note("--" + name + " changes nothing in this chapter");
  }
}

Documents Lesson::corpus(const std::function<Documents()>& worked_example) {
  return has_readers_file() ? readers_file() : worked_example();
}

std::string Lesson::query() { return query(chapter_.query); }

std::string Lesson::query(std::string_view worked_example) {
  if (arguments_.has("query")) return arguments_.text("query");
  if (has_readers_file()) return opening_words(readers_file(), pipeline_.tokenizer);
  return std::string(worked_example);
}

void Lesson::section(std::string_view title) {
  titles_.add(title);
  if (arguments_.has("only")) {
    is_muted_ = to_lower(title).find(to_lower(arguments_.text("only"))) == std::string::npos;
  }
  print(bold(fmt::format("== {} ==", title), screen_) + '\n', Last::heading);
}

void Lesson::show(const Table& table, std::size_t total) {
  std::string text = table.text(screen_);
  if (total > table.rows()) {
    text += fmt::format("… and {}\n", counted(total - table.rows(), "more", "more"));
  }
  print(text, Last::block);
}

void Lesson::show(const Matrix& matrix, const Strings& rows, const Strings& columns) {
  const auto is_split = [](const std::string& text) { return text.find("\n\n") != text.npos; };
  const std::string named = matrix_text(matrix.view(), rows, columns, screen_);
  const std::string compact = matrix_text(matrix.view(), rows, {}, screen_);
  if (is_split(named) && !is_split(compact)) {
    print(compact, Last::block);
    say("The columns are {}.", listed(columns, ", ", columns.size()));
  } else {
    print(named, Last::block);
  }
}

void Lesson::show(const Documents& corpus) {
  Table table({"document", "text"});
  for (std::size_t i = 0; i < first_few(corpus.size()); ++i) {
    table.add({corpus.ids[i], excerpt(corpus.texts[i], 200)});
  }
  show(table, corpus.size());
}

void Lesson::show(const Hits& hits, const Documents& corpus) {
  if (hits.empty()) {
    say("There are no hits.");
    return;
  }
  std::size_t room = 60;  // For the text, so that each hit keeps to one line.
  for (std::size_t i = 0; i < first_few(hits.size()); ++i) {
    const std::size_t id_width = display_width(printable(corpus.ids[hits[i].document]));
    room = std::min(room, 68 - std::min<std::size_t>(id_width, 38));
  }
  Table table({"rank", "document", "score", "text"});
  for (std::size_t i = 0; i < first_few(hits.size()); ++i) {
    const auto [row, score] = hits[i];
    table.add({i + 1, corpus.ids[row], number_cell(score), excerpt(corpus.texts[row], room)});
  }
  show(table, hits.size());
}

void Lesson::finish() {
  if (last_ == Last::nothing && arguments_.has("only")) {
    throw UsageError(fmt::format("no section has \"{}\" in its title; --only can choose among: {}",
                                 arguments_.text("only"), listed(titles_, "; ")));
  }
  output_.commit();
}

void Lesson::print(std::string_view text, Last kind) {
  if (is_muted_) return;
  const bool continues = last_ == Last::paragraph && kind == Last::paragraph;
  if (last_ != Last::nothing && !continues) output_.write("\n");
  output_.write(text);
  output_.flush();  // The next step may take a while.
  last_ = kind;
}

void Lesson::print_paragraph(std::string_view text) {
  print(wrapped(printable(text), screen_.width), Last::paragraph);
}

void Lesson::save_figure(std::string_view name, std::string_view picture) const {
  const std::filesystem::path folder = arguments_.text("figures");
  std::filesystem::create_directories(folder);
  OutputFile file(folder / fmt::format("{}.svg", name));
  file.write(picture);
  file.commit();
}

const Documents& Lesson::readers_file() {
  if (!readers_file_) {
    ReadOptions options = cli::read_options(arguments_);
    options.needs_labels = chapter_.needs_labels;
    readers_file_ = collect(cli::open_inputs(arguments_, std::move(options)));
  }
  return *readers_file_;
}

int run_chapter(const Chapter& chapter, void (*teach)(Lesson&), int argc, const char* const* argv) {
  const std::string name = std::filesystem::path(argv[0]).filename();
  const cli::Command command{.name = name,
                             .summary = chapter.summary,
                             .usage = "[FILE...] [options]",
                             .description = "Without a file, the chapter works on its own example.",
                             .options = options_of(chapter),
                             .run = [&](const cli::Arguments& arguments, const Registry& plugins) {
                               Lesson lesson(chapter, arguments, plugins);
                               teach(lesson);
                               lesson.finish();
                             }};
  return cli::run_program(command, builtin_plugins(), argc, argv);
}

}  // namespace bowline::tutorial
