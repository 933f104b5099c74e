#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "bowline/core/unicode.hpp"

namespace bowline {

/// The start of a long text, with an ellipsis if there is more.
inline std::string shortened(std::string_view text, std::size_t most_characters = 60) {
  std::size_t end = 0;
  for (std::size_t i = 0; i < most_characters && end < text.size(); ++i) next_character(text, end);
  return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

}  // namespace bowline
