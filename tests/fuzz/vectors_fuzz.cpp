// Loads any bytes as word vectors. Whatever loads must be usable.

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "bowline/core/unicode.hpp"
#include "bowline/embed/neighbors.hpp"
#include "bowline/embed/vector_file.hpp"
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace bowline;
  try {
    const WordVectors vectors =
        read_word_vectors(fuzz::file_with({reinterpret_cast<const char*>(data), size}));
    for (TermId word = 0; word < vectors.size(); ++word) {
      fuzz::require(is_valid_utf8(vectors.words()[word]), "words are UTF-8");
      fuzz::require(vectors.find(vectors.words()[word]) == word, "words are distinct");
    }
    for (const Neighbor neighbor : nearest_words(vectors, {{{.word = 0}}})) {
      fuzz::require(std::abs(neighbor.score) <= 1, "scores are cosines");
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
