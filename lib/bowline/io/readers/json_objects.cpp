#include "bowline/io/readers/json_objects.hpp"

#include <fmt/format.h>

#include <new>
#include <string>

#include "bowline/core/phrases.hpp"
#include "bowline/io/readers/messages.hpp"

namespace bowline {

namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t max_nesting = 1000;

static_assert(TextReader::padding >= simdjson::SIMDJSON_PADDING);
static_assert(max_nesting < simdjson::DEFAULT_MAX_DEPTH);

/// Where the string that opens at `quote` closes, or npos.
std::size_t closing_quote(std::string_view text, std::size_t quote) {
  while ((quote = text.find('"', quote + 1)) != npos) {
    const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
    if (backslashes % 2 == 0) break;
  }
  return quote;
}

std::string advice(simdjson::error_code error) {
  switch (error) {
    case simdjson::UNESCAPED_CHARS:
      return "close its strings, and write any line end or tab in them as \\n or \\t";
    case simdjson::STRING_ERROR:
      return "a backslash starts a wrong escape, or half of a surrogate pair";
    case simdjson::NUMBER_ERROR: return "a number is malformed or too large, so put it in quotes";
    default: return "check its commas and double quotes, and write NaN or None as null";
  }
}

}  // namespace

std::optional<simdjson::dom::object> JsonObjects::next() {
  if (!find_object()) return std::nullopt;
  line_ = text_.line();
  std::size_t length = object_length();
  while (length == npos && text_.fetch()) length = object_length();
  if (length == npos) {
    fail(
        "the object that starts here never ends; the file is truncated, or a quote or a bracket is "
        "missing");
  }
  simdjson::dom::object parsed;
  const std::string_view object = text_.window().substr(0, length);
  const simdjson::error_code error =
      parser_.parse(object.data(), object.size(), /*realloc_if_needed=*/false).get(parsed);
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();
  if (error != simdjson::SUCCESS) {
    fail("the object that starts here is not valid JSON; " + advice(error));
  }
  text_.skip(length);
  return parsed;
}

void JsonObjects::fail(std::uint64_t line, std::string_view why) const {
  throw Error(fmt::format("{}: {}", text_.place(line), why));
}

/// Moves to the next opening brace, or returns false at the end of the file.
bool JsonObjects::find_object() {
  while (!text_.window().empty() || text_.fetch()) {
    const std::string_view rest = text_.window();
    if (rest[0] == '{') return true;
    std::size_t length = 1;
    if (rest[0] == (in_array_ ? ']' : '[')) {
      in_array_ = !in_array_;
    } else if (rest.starts_with(byte_order_mark)) {
      length = byte_order_mark.size();
    } else if (std::string_view(" \t\r\n,").find(rest[0]) == npos) {
      fail(text_.line(), fmt::format("expected a JSON object, but found {}; give one object a "
                                     "line, or an array of objects",
                                     in_quotes(rest.substr(0, rest.find('\n')))));
    }
    text_.skip(length);
  }
  if (!in_array_) return false;
  fail(text_.line(), "the array never ends; the file is truncated, or its last ] is missing");
}

/// The length of the object that starts the window, or npos if it goes on beyond that.
std::size_t JsonObjects::object_length() const {
  const std::string_view text = text_.window();
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char character = text[at];
    if (character == '"') {
      at = closing_quote(text, at);
      if (at == npos) break;
    } else if (character == '{' || character == '[') {
      if (++depth > max_nesting) {
        fail(fmt::format("the object is nested deeper than the limit of {} levels; flatten it",
                         max_nesting));
      }
    } else if ((character == '}' || character == ']') && --depth == 0) {
      return at + 1;
    }
  }
  return npos;
}

}  // namespace bowline
