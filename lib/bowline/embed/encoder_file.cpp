#include <memory>
#include <utility>

#include "bowline/embed/arithmetic.hpp"
#include "bowline/embed/encoder.hpp"
#include "bowline/io/container.hpp"
#include "bowline/io/container_writer.hpp"
#include "bowline/io/model_file.hpp"

namespace bowline {

void write_encoder(ContainerWriter& file, const Encoder& encoder) {
  write_vectorizer(file, encoder.vectorizer());
  if (!encoder.is_dense()) return;
  file.add_strings("embedding.words", encoder.word_vectors()->words().terms());
  file.add_array("embedding.values", encoder.word_vectors()->values());
  file.add_array("embedding.pruned", encoder.pruned_words());
}

Encoder read_encoder(const Container& file, const Registry& plugins) {
  Vectorizer vectorizer = read_vectorizer(file, plugins);
  if (!file.has("embedding.values")) return Encoder(std::move(vectorizer));

  const Vocabulary words(file.valid_strings("embedding.words"));
  const auto values = file.array<float>("embedding.values");
  const auto pruned = file.array<TermId>("embedding.pruned");
  if (!all_within(values, max_coordinate)) {
    throw file.damaged("a word vector has a number out of range");
  }
  try {
    return Encoder(std::move(vectorizer),
                   WordVectors(words, values, std::make_shared<Container>(file)),
                   {pruned.begin(), pruned.end()});
  } catch (const Error& error) {
    throw file.damaged(error.what());
  }
}

}  // namespace bowline
