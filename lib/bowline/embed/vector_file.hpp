#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "bowline/embed/word_vectors.hpp"
#include "bowline/io/output_file.hpp"

namespace bowline {

/// Reads word2vec's text or binary format, GloVe's, or fastText's .vec, gzipped or not. The
/// contents decide which; "-" is standard input. It throws Error, which names the line or the
/// entry, at a ragged or cut-off file, and takes memory for what is there, whatever a header says.
/// Of two entries for one word the first counts, and a binary entry whose word is not UTF-8 (the
/// original word2vec cuts long words short) is left out.
/// @param note Is told of any entries that were left out.
WordVectors read_word_vectors(const std::string& path,
                              const std::function<void(std::string_view)>& note = {});

/// The formats of the original word2vec, which gensim reads too.
enum class VectorFormat : std::uint8_t { binary, text };

/// Binary for a name that ends in .bin; text for .vec, .txt and "-". Otherwise throws UsageError.
VectorFormat vector_format_of(const std::string& path);

/// Writes vectors that read back exactly. White space in a word becomes `_`, as the formats need.
/// The file remains to be committed.
void write_word_vectors(const WordVectors& vectors, VectorFormat format, OutputFile& file);

}  // namespace bowline
