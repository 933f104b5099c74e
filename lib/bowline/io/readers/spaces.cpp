#include "bowline/io/readers/spaces.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <functional>

#include "bowline/core/unicode.hpp"

namespace bowline {

namespace {

bool is_space(char32_t c) {
  return c == U'\u200b' || c == U'\ufeff' || u_isUWhiteSpace(static_cast<UChar32>(c)) != 0;
}

}  // namespace

std::string_view trim_spaces(std::string_view text) {
  for (std::size_t next = 0; !text.empty() && is_space(next_character(text, next)); next = 0) {
    text.remove_prefix(next);
  }
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && U8_IS_TRAIL(text[last])) --last;
    if (std::size_t next = last; !is_space(next_character(text, next))) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string folded_name(std::string_view name) {
  std::string folded;
  for_each_run(name, std::not_fn(is_space), [&](std::string_view word, std::size_t /*characters*/) {
    folded.append(folded.empty() ? "" : " ").append(word);
  });
  return to_lower(compose(folded));
}

}  // namespace bowline
