#include "bowline/core/keywords.hpp"

#include "bowline/cli/command.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"

namespace bowline::cli {

namespace {

void run(const Arguments& arguments, const Registry& plugins) {
  const std::size_t top = arguments.integer("top");
  const bool by_label = arguments.has("label") || arguments.has("by-label");
  Output output(arguments);
  Vectorizer vectorizer(read_pipeline(arguments, plugins));
  ReadOptions options = read_options(arguments);
  options.needs_labels = by_label;
  Documents corpus;
  const Matrix documents = vectorizer.fit_transform(
      observed(open_inputs(arguments, std::move(options)),
               [&](const Documents& batch) { corpus.append_without_texts(batch); }));

  RecordWriter records = output.records({by_label ? "label" : "id", "rank", "term", "weight"});
  const auto write = [&](const Strings& names, const Matrix& vectors) {
    for (std::size_t row = 0; row < vectors.rows(); ++row) {
      std::size_t rank = 0;
      for (const auto [term, weight] : keywords(vectors.row(row), top)) {
        records.write({names[row], ++rank, vectorizer.vocabulary()[term], weight});
      }
    }
  };
  if (by_label) {
    const LabelProfiles profiles = profile_labels(documents.view(), corpus.labels);
    write(profiles.labels, profiles.vectors);
  } else {
    write(corpus.ids, documents);
  }
  records.finish();
  output.commit();
}

}  // namespace

Command keywords_command() {
  const OptionGroup own = {
      "Keywords",
      {{.name = "top", .value = "N", .help = "The most keywords for each", .fallback = "10"},
       {.name = "by-label",
        .help = "Describe each label, such as a subfolder, and not each document; --label implies "
                "this"}}};
  return {
      .name = "keywords",
      .summary = "List the heaviest terms of each document, or of each label",
      .usage = "INPUT... [options]",
      .description =
          "For a label, a term's weight is its mean weight in that label's documents less its mean "
          "weight in all the others, so words that everyone uses drop out. Only weights above 0 "
          "are listed.",
      .examples = {{"List each document's three best", "bowline keywords notes.txt --top 3"},
                   {"Include phrases of two words",
                    "bowline keywords notes.txt --tokenizer stopwords,ngrams"},
                   {"See what sets each label apart",
                    "bowline keywords reviews.csv --text review --label stars"}},
      .options = {own, pipeline_options().without({"scorer"}), input_options(), output_options()},
      .run = run};
}

}  // namespace bowline::cli
