#include "bowline/core/unicode.hpp"

#include <fmt/format.h>
#include <simdjson.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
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

std::string normalized(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  if (is_ascii(text)) return std::string(text);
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
  U8_NEXT_OR_FFFD(bytes, position, text.size(), character);  // NOLINT(bugprone-inc-dec-*)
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
