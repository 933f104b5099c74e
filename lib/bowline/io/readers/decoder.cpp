#include "bowline/io/readers/decoder.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <utility>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {

namespace {

/// How many of the bytes are whole UTF-8 characters, before the first that is not.
std::size_t valid_length(std::string_view bytes) {
  for (std::size_t position = 0; position < bytes.size();) {
    const std::size_t start = position;
    UChar32 character = 0;
    U8_NEXT(bytes.data(), position, bytes.size(), character);
    if (character < 0) return start;
  }
  return bytes.size();
}

Decoder::Result copy_utf8(std::string_view bytes, bool is_last, char* text) {
  // The last character may go on in the next piece, so it waits for that.
  for (int left = U8_MAX_LENGTH; !is_last && left > 0; --left) {
    is_last = !U8_IS_TRAIL(bytes.back());
    bytes.remove_suffix(1);
  }
  const bool is_valid = is_valid_utf8(bytes);
  const std::size_t length = bytes.copy(text, is_valid ? bytes.size() : valid_length(bytes));
  return {length, length, is_valid};
}

}  // namespace

Decoder::Decoder(std::string encoding) : name_(std::move(encoding)) {
  if (ucnv_compareNames(name_.c_str(), "UTF-8") == 0) return;
  UErrorCode status = U_ZERO_ERROR;
  from_.adoptInstead(ucnv_open(name_.c_str(), &status));
  to_.adoptInstead(ucnv_open("UTF-8", &status));
  ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  if (U_FAILURE(status)) {
    throw UsageError(fmt::format(
        "unknown --encoding '{}'; common ones are utf-8, windows-1252, macintosh and utf-16le",
        name_));
  }
  const UConverterType type = ucnv_getType(from_.getAlias());
  if (type == UCNV_UTF16 || type == UCNV_UTF32) {
    throw UsageError(fmt::format(
        "without a byte order mark, --encoding {0} must say which order: {0}le or {0}be", name_));
  }
}

Decoder::Result Decoder::decode(std::string_view bytes, bool is_last, char* text) {
  if (from_.isNull()) return copy_utf8(bytes, is_last, text);
  const char* source = bytes.data();
  char* target = text;
  UErrorCode status = U_ZERO_ERROR;
  ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, text + room_for(bytes.size()), &source,
                 source + bytes.size(), pivot_.data(), &pivot_source_, &pivot_target_,
                 pivot_.data() + pivot_.size(), /*reset=*/0, static_cast<UBool>(is_last), &status);
  const bool is_valid = U_SUCCESS(status) != 0;
  if (!is_valid) {
    // The text just before a fault is still in the pivot, and its lines count towards the place.
    target = std::fill_n(target, std::count(pivot_source_, pivot_target_, u'\n'), '\n');
  }
  return {bytes.size(), static_cast<std::size_t>(target - text), is_valid};
}

}  // namespace bowline
