#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bowline {

/// Whether every byte is a character of its own.
bool is_ascii(std::string_view text);
/// Whether the bytes are well-formed UTF-8, as the functions below expect.
bool is_valid_utf8(std::string_view bytes);

/// Reads the character at `position`, and moves `position` past it.
char32_t next_character(std::string_view text, std::size_t& position);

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
