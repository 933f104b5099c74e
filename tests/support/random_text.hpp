#pragma once

#include <cstddef>
#include <cstdint>

#include "bowline/core/strings.hpp"

namespace bowline::test {

/// Seeded documents that mix ordinary words with what trips tokenizers up: many scripts, marks,
/// emoji, punctuation inside words, very long words and empty texts.
Strings awkward_texts(std::size_t documents, std::uint32_t seed);

}  // namespace bowline::test
