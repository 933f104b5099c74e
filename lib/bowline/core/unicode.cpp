#include "bowline/core/unicode.hpp"

#include <fmt/format.h>
#include <simdjson.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "bowline/core/error.hpp"

namespace bowline {
namespace {

/// The text that one of ICU's UTF-8 functions writes.
template <class Convert>
std::string converted(std::string_view text, Convert convert) {
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  convert(icu::StringPiece(text.data(), static_cast<int>(text.size())), sink, status);
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
  if (U_FAILURE(status)) throw Error(fmt::format("ICU failed with {}", u_errorName(status)));
  return result;
}

/// Putting a letter's marks in order takes time quadratic in their number.
void refuse_endless_marks(std::string_view text) {
  static constexpr std::size_t most_marks = 1000;
  if (text.size() <= most_marks) return;
  const auto is_mark = [](char32_t c) { return (U_GET_GC_MASK(c) & U_GC_M_MASK) != 0; };
  for_each_run(text, is_mark, [](std::string_view /*run*/, std::size_t marks) {
    if (marks <= most_marks) return;
    throw Error(fmt::format("a letter has {} combining marks, and the limit is {}; remove them",
                            marks, most_marks));
  });
}

std::string normalized(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  if (is_ascii(text)) return std::string(text);
  refuse_endless_marks(text);
  return converted(text, [&](icu::StringPiece input, icu::ByteSink& sink, UErrorCode& status) {
    if (const auto* normalizer = form(status)) {
      normalizer->normalizeUTF8(0, input, sink, nullptr, status);
    }
  });
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_valid_utf8(std::string_view bytes) {
  return bytes.empty() || simdjson::validate_utf8(bytes.data(), bytes.size());
}

char32_t next_multibyte_character(std::string_view text, std::size_t& position) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  UChar32 character = 0;
  U8_NEXT_OR_FFFD(bytes, position, text.size(), character);
  return character;
}

std::string to_lower(std::string_view text, const char* language) {
  if (*language == '\0' && is_ascii(text)) {
    std::string lower(text);
    for (char& c : lower) c = static_cast<char>(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
    return lower;
  }
  return converted(text, [&](icu::StringPiece input, icu::ByteSink& sink, UErrorCode& status) {
    icu::CaseMap::utf8ToLower(language, 0, input, sink, nullptr, status);
  });
}

std::string compose(std::string_view text) {
  return normalized(text, icu::Normalizer2::getNFCInstance);
}

std::string decompose(std::string_view text) {
  return normalized(text, icu::Normalizer2::getNFDInstance);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view spaces = " \t\n\v\f\r";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

}  // namespace bowline
