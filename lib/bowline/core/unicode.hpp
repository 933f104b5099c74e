#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bowline {

/// Whether every byte is a character of its own.
bool is_ascii(std::string_view text);
/// Whether the bytes are well-formed UTF-8, as the functions below expect.
bool is_valid_utf8(std::string_view bytes);

inline bool is_ascii_letter(char32_t c) { return (c | 0x20) - 'a' < 26; }
inline bool is_ascii_digit(char32_t c) { return c - '0' < 10; }

/// The part of next_character() that is too long to inline.
char32_t next_multibyte_character(std::string_view text, std::size_t& position);

/// Reads the character at `position`, and moves `position` past it.
inline char32_t next_character(std::string_view text, std::size_t& position) {
  const auto byte = static_cast<unsigned char>(text[position]);
  if (byte >= 0x80) return next_multibyte_character(text, position);
  ++position;
  return byte;
}

/// Calls `visit(run, its number of characters)` for each longest run of characters that `belong`.
template <class Belongs, class Visit>
void for_each_run(std::string_view text, Belongs belongs, Visit visit) {
  for (std::size_t position = 0; position < text.size();) {
    const std::size_t start = position;
    std::size_t end = start;
    std::size_t characters = 0;
    for (; position < text.size() && belongs(next_character(text, position)); ++characters) {
      end = position;
    }
    if (characters > 0) visit(text.substr(start, end - start), characters);
  }
}

/// Lower case as Python's `lower()` gives it, whatever the environment's locale.
/// @param language An ISO 639 code such as "tr", for that language's own rules.
std::string to_lower(std::string_view text, const char* language = "");
/// Normalization Form C: letters and their accents are single characters where possible.
std::string compose(std::string_view text);
/// Normalization Form D: accents are characters of their own.
std::string decompose(std::string_view text);

/// The text without ASCII white space at either end.
std::string_view trim(std::string_view text);

}  // namespace bowline
