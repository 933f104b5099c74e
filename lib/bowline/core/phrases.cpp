#include "bowline/core/phrases.hpp"

#include <fmt/format.h>

#include "bowline/core/unicode.hpp"

namespace bowline {

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", noun);
  return fmt::format("{} {}", fmt::group_digits(count),
                     plural.empty() ? std::string(noun) + 's' : std::string(plural));
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 40;
  text = trim(text);
  std::size_t end = 0;
  for (int count = 0; count < most_characters && end < text.size(); ++count) {
    next_character(text, end);
  }
  return fmt::format("'{}{}'", text.substr(0, end), end < text.size() ? "..." : "");
}

}  // namespace bowline
