#include "support/meanings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bowline/cli/embedding_options.hpp"
#include "bowline/core/error.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/embed/word2vec.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::tutorial {
namespace {

WordVectors learn(Lesson& lesson, const Strings& texts) {
  const Chain& tokenizer = lesson.pipeline().tokenizer;
  const auto has_pair = [&](std::string_view text) { return tokenizer.tokenize(text).size() > 1; };
  if (std::none_of(texts.begin(), texts.end(), has_pair)) {
    throw Error("no document has two tokens, so no word has company to learn from; use sentences");
  }
  Word2VecSettings settings{.sample = 1e-4, .epochs = 10, .seed = lesson.arguments().seed()};
  if (texts.bytes().size() < 100'000) {
    settings.min_count = 1;
    settings.sample = 0;
  }
  if (texts.bytes().size() < 1'000'000) {
    lesson.say("This is very little text to learn meanings from, so expect poor vectors.");
  }
  Progress progress("Training");
  settings.progress = [&](double share) { progress.update(share); };
  return train_word2vec(tokenizer, texts, settings);
}

}  // namespace

Documents wordnet_entries() {
  Documents entries;
  for (const Sense& sense : wordnet_senses()) {
    const std::string_view meaning = sense.is_verb() ? sense.definition() : sense.gloss;
    entries.texts.add(fmt::format("{}: {}", fmt::join(sense.words, ", "), meaning));
    entries.ids.add(sense.words.front());
  }
  return entries;
}

cli::OptionSpec embedding_option() {
  return {.name = "embedding", .value = "FILE", .help = "Use these word vectors, and train none"};
}

cli::OptionSpec save_option() {
  return {.name = "save",
          .value = "FILE",
          .help = "Save the word vectors, as .bin or .vec",
          .is_output = true};
}

WordVectors learn_or_load(Lesson& lesson, const Strings& texts) {
  const cli::Arguments& arguments = lesson.arguments();
  if (const auto loaded = cli::read_embedding(arguments)) {
    arguments.forbid({"save"}, "with --embedding, whose vectors are saved already");
    lesson.say("Read {} from {}.", counted(loaded->size(), "word vector"),
               arguments.text("embedding"));
    return *loaded;
  }
  WordVectors vectors = learn(lesson, texts);
  lesson.say("Learnt {} of {} numbers from {}.", counted(vectors.size(), "word vector"),
             vectors.dimensions(), counted(texts.size(), "document"));
  if (arguments.has("save")) {
    const VectorFormat format = vector_format_of(arguments.text("save"));
    OutputFile file(arguments.text("save"));
    write_word_vectors(vectors, format, file);
    file.commit();
  }
  return vectors;
}

}  // namespace bowline::tutorial
