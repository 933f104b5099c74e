#include "support/meanings.hpp"

#include <fmt/format.h>

#include "bowline/cli/embedding_options.hpp"
#include "bowline/embed/word2vec.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::tutorial {

Documents wordnet_entries() {
  Documents entries;
  for (const Sense& sense : wordnet_senses()) {
    entries.texts.add(fmt::format("{}: {}", fmt::join(sense.words, ", "), sense.gloss));
    entries.ids.add(sense.words.front());
    entries.labels.add(sense.category);
  }
  return entries;
}

cli::OptionSpec embedding_option() {
  return {.name = "embedding", .value = "FILE", .help = "Use these word vectors, and train none"};
}

WordVectors learn_or_load(Lesson& lesson, const Strings& texts) {
  if (const auto loaded = cli::read_embedding(lesson.arguments())) {
    lesson.say("Read {} from {}.", counted(loaded->size(), "word vector"),
               lesson.arguments().text("embedding"));
    return *loaded;
  }
  Word2VecSettings settings{.rate = 0.05, .seed = lesson.arguments().seed()};
  if (texts.bytes().size() < 100'000) {
    settings.min_count = 1;
    settings.sample = 0;
    lesson.say("This is far too little text to learn meanings from; expect chance results.");
  }
  WordVectors vectors = [&] {
    Progress progress("Training");
    settings.progress = [&](double share) { progress.update(share); };
    return train_word2vec(lesson.pipeline().tokenizer, texts, settings);
  }();
  lesson.say("Learnt {} of {} numbers from {}.", counted(vectors.size(), "word vector"),
             vectors.dimensions(), counted(texts.size(), "document"));
  return vectors;
}

}  // namespace bowline::tutorial
