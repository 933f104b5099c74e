#include "bowline/embed/word2vec.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "bowline/cli/command.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::cli {
namespace {

OptionGroup training_options() {
  const Word2VecSettings usual;
  const auto number = [](std::string name, std::string help, auto fallback) {
    return OptionSpec{std::move(name), "N", std::move(help), fmt::format("{}", fallback)};
  };
  return {"Training",
          {{.name = "method",
            .value = "skipgram|cbow",
            .help = "Skip-gram is better with rare words; CBOW is quicker",
            .fallback = "skipgram"},
           number("dimensions", "The numbers in each vector", usual.dimensions),
           number("window", "The farthest that a word's context reaches each way", usual.window),
           number("negative", "Wrong answers to learn from for each right one", usual.negative),
           number("min-count", "Leave out words that occur less often", usual.min_count),
           number("sample", "Thin out words above this share of the text; 0 keeps them all",
                  usual.sample),
           number("epochs", "Passes over the text", usual.epochs),
           number("rate", "The first learning rate, which falls to nearly 0", usual.rate)}};
}

Word2VecSettings read_settings(const Arguments& arguments) {
  return {.method = arguments.choice<Architecture>("method"),
          .dimensions = arguments.integer("dimensions"),
          .window = arguments.integer("window"),
          .negative = arguments.integer("negative"),
          .min_count = arguments.integer("min-count", 0),
          .sample = arguments.number("sample"),
          .epochs = arguments.integer("epochs"),
          .rate = arguments.number("rate"),
          .seed = arguments.seed()};
}

WordVectors train(const Arguments& arguments, const Registry& plugins) {
  Word2VecSettings settings = read_settings(arguments);
  Progress progress("Training");
  settings.progress = [&](double share) { progress.update(share); };
  const Chain tokenizer = plugins.tokenizer(arguments.text("tokenizer"));
  return train_word2vec(tokenizer, open_inputs(arguments), settings);
}

void run(const Arguments& arguments, const Registry& plugins) {
  const VectorFormat format = vector_format_of(arguments.text("output"));
  OutputFile file(arguments.text("output"));
  const WordVectors vectors = train(arguments, plugins);
  write_word_vectors(vectors, format, file);
  file.commit();
  note(fmt::format("learnt {} of {}", counted(vectors.size(), "word vector"),
                   counted(vectors.dimensions(), "dimension")));
}

}  // namespace

Command word2vec_command() {
  return {.name = "word2vec",
          .summary = "Learn a vector for each word from the company that it keeps",
          .usage = "INPUT... -o FILE [options]",
          .description =
              "Good vectors take millions of words of text. The text need not fit in memory. With "
              "--threads 1, the same input and --seed give the same file.",
          .examples = {{"Train, and save in word2vec's binary format",
                        "bowline word2vec books.txt -o words.bin"},
                       {"Train more quickly, and save as text",
                        "bowline word2vec books.txt --method cbow -o words.vec"}},
          .options = {save_options("Where to save the vectors: NAME.bin, or NAME.vec for text"),
                      training_options(),
                      pipeline_options().without(
                          {"weighting", "scorer", "min-df", "max-df", "max-terms", "order"}),
                      input_options()},
          .run = run};
}

}  // namespace bowline::cli
