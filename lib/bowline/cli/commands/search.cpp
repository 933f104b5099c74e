#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/hit_options.hpp"
#include "bowline/cli/hit_writer.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/cli/second_file.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/report/hit_explanation.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/search/engine.hpp"
#include "bowline/search/snippet.hpp"

namespace bowline::cli {

namespace {

Source open_queries(const Arguments& arguments) {
  if (arguments.has("queries")) {
    arguments.forbid({"query"}, "with --queries");
    return queries_file().open(arguments, plain_read_options(arguments));
  }
  if (!arguments.has("query")) throw UsageError("search needs -q TEXT, or --queries FILE");
  queries_file().require_for_columns(arguments);
  Documents typed;
  for (const std::string& text : arguments.texts("query")) {
    if (!is_valid_utf8(text)) throw UsageError("-q is not UTF-8; check the terminal's encoding");
    typed.texts.add(text);
    typed.ids.add(std::to_string(typed.size()));
  }
  return typed;
}

SearchEngine load_index(const Arguments& arguments, const Registry& plugins) {
  const std::string& path = arguments.inputs().front();
  arguments.forbid({"embedding", "text", "label", "id", "header", "no-header", "input-format",
                    "delimiter", "quote"},
                   "with a saved index; give it to 'bowline index' instead");
  SearchEngine engine = SearchEngine::load(path, plugins);
  require_same_pipeline(arguments, plugins, engine.encoder().pipeline(), path);
  const Configured<Scorer>& saved = engine.ranker().scorer();
  if (arguments.has("scorer") &&
      plugins.scorer(arguments.text("scorer")).definition != saved.definition) {
    throw UsageError(
        fmt::format("{} was made with --scorer {}, which differs from --scorer {}; leave the "
                    "option out, or make the file again",
                    path, saved.label, arguments.text("scorer")));
  }
  return engine;
}

SearchEngine open_engine(const Arguments& arguments, const Registry& plugins) {
  const std::vector<std::string>& inputs = arguments.inputs();
  if (std::any_of(inputs.begin(), inputs.end(), is_bowline_file)) {
    if (inputs.size() == 1) return load_index(arguments, plugins);
    throw UsageError("a saved index must be the only input; index all the documents together");
  }
  Encoder encoder = read_search_encoder(arguments, plugins);
  Configured<Scorer> scorer = read_scorer(arguments, plugins, encoder);
  read_cutoff(arguments, scorer);  // Fails before the corpus is read.
  SearchEngine engine(open_inputs(arguments), std::move(encoder), std::move(scorer));
  note_coverage(engine.encoder().coverage());
  return engine;
}

/// Gathers the words of the queries that the corpus lacks, until there are too many to name.
class UnknownWords {
 public:
  void look_at(const Encoder& encoder, std::string_view query) {
    if (words_.size() > most) return;
    for (std::string& word : encoder.unknown_terms(query)) {
      if (words_.size() > most) return;
      if (std::count(words_.begin(), words_.end(), word) == 0) words_.push_back(std::move(word));
    }
  }

  void report() const {
    if (words_.empty()) return;
    note(fmt::format("ignored, as not in the vocabulary: {}{}",
                     fmt::join(std::span(words_).first(std::min(most, words_.size())), ", "),
                     words_.size() > most ? ", and more" : ""));
  }

 private:
  static constexpr std::size_t most = 50;
  std::vector<std::string> words_;
};

/// Prints each query's hits with their snippets, and any explanations.
class HitPrinter {
 public:
  HitPrinter(const Arguments& arguments, const SearchEngine& engine, Output& output)
      : engine_(engine),
        output_(output),
        explains_(arguments.has("explain")),
        names_query_(arguments.texts("query").size() != 1),
        snippets_(engine.encoder(), output.is_table() ? 100 : 200) {
    if (explains_ && output.is_table()) return;
    std::vector<Column> more = {{"source", Shown::in_table}, "snippet"};
    if (explains_) more.emplace_back("explanation");
    writer_.emplace(output, engine.catalog(), engine.ranker().scorer()->traits().measure,
                    std::move(more), names_query_);
  }

  void print(std::string_view id, std::string_view query, const Hits& hits) {
    if (output_.format() != "trec") snippets_.set_query(query);
    if (!writer_) return print_explained(id, query, hits);
    writer_->write(id, hits, [&](Hit hit, std::vector<Cell>& record) {
      record.emplace_back(output_.is_table() ? source(hit) : "");
      record.emplace_back(snippet(hit));
      if (explains_) record.emplace_back(explanation_json(engine_.explain(query, hit.document)));
    });
  }

  void finish() {
    if (writer_) writer_->finish();
  }

 private:
  std::string source(Hit hit) const {
    const Catalog& catalog = engine_.catalog();
    return fmt::format("{}:{}", catalog.file(hit.document), catalog.lines[hit.document]);
  }

  MarkedText snippet(Hit hit) {
    Snippet found = snippets_.find(engine_.catalog().texts[hit.document]);
    MarkedText marked{std::move(found.text)};
    for (const auto [begin, end] : found.matches) marked.marks.push_back({begin, end});
    return marked;
  }

  void print_explained(std::string_view id, std::string_view query, const Hits& hits) {
    for (std::size_t rank = 0; rank < hits.size(); ++rank) {
      const Hit hit = hits[rank];
      const HitExplanation explanation = engine_.explain(query, hit.document);
      Table heading({""});
      heading.add({fmt::format("{} {}: id {}, score {:.6f}, length {}, from {}",
                               names_query_ ? fmt::format("Query {}, hit", id) : "Hit", rank + 1,
                               engine_.catalog().ids[hit.document], hit.score, explanation.length,
                               source(hit))});
      heading.add({snippet(hit)});
      output_.file().write((std::exchange(has_printed_, true) ? "\n" : "") +
                           heading.text(output_.screen()) +
                           explanation_table(explanation).text(output_.screen()));
    }
  }

  const SearchEngine& engine_;
  Output& output_;
  bool explains_;
  bool names_query_;
  bool has_printed_ = false;
  SnippetFinder snippets_;
  std::optional<HitWriter> writer_;  // Explanations in a table have a layout of their own.
};

void run(const Arguments& arguments, const Registry& plugins) {
  Source queries = open_queries(arguments);
  Output output(arguments);
  if (output.format() == "trec") arguments.forbid({"explain"}, "with a TREC run; try jsonl");
  const SearchEngine engine = open_engine(arguments, plugins);
  const Cutoff cutoff = read_cutoff(arguments, engine.ranker().scorer());

  HitPrinter printer(arguments, engine, output);
  UnknownWords unknown;
  bool has_hits = false;
  bool has_tokens = false;
  const Chain& tokenizer = engine.encoder().pipeline().tokenizer;
  engine.search(
      std::move(queries), cutoff, [&](const Documents& batch, std::size_t query, const Hits& hits) {
        unknown.look_at(engine.encoder(), batch.texts[query]);
        printer.print(batch.ids[query], batch.texts[query], hits);
        has_hits = has_hits || !hits.empty();
        has_tokens = has_tokens || has_hits || !tokenizer.tokenize(batch.texts[query]).empty();
      });
  unknown.report();
  if (!has_hits)
    note(has_tokens ? "no hits" : "no hits: the tokenizer leaves nothing of the query");
  printer.finish();
  output.commit();
}

}  // namespace

Command search_command() {
  const OptionGroup own = {"Queries",
                           {{.name = "query",
                             .value = "TEXT",
                             .help = "What to look for",
                             .letter = 'q',
                             .repeatable = true},
                            {.name = "explain", .help = "Show what each term adds to each score"}}};
  return {
      .name = "search",
      .summary = "Find the documents that best match a query",
      .usage = "INPUT... (-q TEXT | --queries FILE) [options]",
      .description =
          "The input is documents, or one file that 'bowline index' saved. Under a similarity, a "
          "hit shares a term with the query; under a distance, or with --embedding, every document "
          "competes. Equal scores keep the order of the input.",
      .examples = {{"Search a file", "bowline search notes.txt -q \"green tea\""},
                   {"See why the best hit wins",
                    "bowline search notes.txt -q \"green tea\" --top 1 --explain"},
                   {"Let \"teas\" find \"tea\"",
                    "bowline search notes.txt -q teas --tokenizer stem"},
                   {"Save a run for trec_eval",
                    "bowline search notes.txt --queries queries.txt --top 1000 -o run.trec"}},
      .options = {queries_file().added_to(own, "A file of queries, read as any input is"),
                  cutoff_options(), search_pipeline_options(), embedding_options(), input_options(),
                  output_options({"trec"})},
      .run = run};
}

}  // namespace bowline::cli
