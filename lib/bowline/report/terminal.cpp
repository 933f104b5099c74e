#include "bowline/report/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace bowline {

namespace {

/// Reads the character at `position` and moves past it. An invalid sequence is negative.
UChar32 read_character(std::string_view text, std::size_t& position) {
  UChar32 character = 0;
  U8_NEXT(text.data(), position, text.size(), character);
  return character;
}

/// Besides the control characters: line separators, and those that turn the rest of a line round.
bool is_control(UChar32 character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
         (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

std::string escape(UChar32 character, std::string_view bytes) {
  if (character == '\n') return "\\n";
  if (character == '\r') return "\\r";
  if (character == '\t') return "\\t";
  if (character >= 0x80) return fmt::format("\\u{:04x}", character);
  std::string escapes;
  for (const unsigned char byte : bytes) escapes += fmt::format("\\x{:02x}", byte);
  return escapes;
}

/// The rules of `wcwidth`, which terminals follow, but without its dependence on the locale.
std::size_t width_of(UChar32 character) {
  if (character < 0x300) return character < 0x20 ? 0 : 1;
  if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const int syllable_part = u_getIntPropertyValue(character, UCHAR_HANGUL_SYLLABLE_TYPE);
  if (syllable_part == U_HST_VOWEL_JAMO || syllable_part == U_HST_TRAILING_JAMO) return 0;
  const int width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Screen screen_of(int descriptor) {
  winsize size = {};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return {};
  return {.width = size.ws_col == 0 ? 80U : size.ws_col,
          .colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
}

std::size_t prose_width(Screen screen) {
  return screen.width == 0 ? 80 : std::clamp<std::size_t>(screen.width, 50, 100);
}

std::string bold(std::string_view text, Screen screen) {
  return screen.colour ? fmt::format("\x1b[1m{}\x1b[0m", text) : std::string(text);
}

std::string printable(std::string_view text, std::string_view kept) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t position = 0; position < text.size();) {
    const std::size_t start = position;
    const UChar32 character = read_character(text, position);
    if (!is_control(character) || kept.find(text[start]) != std::string_view::npos) continue;
    result += text.substr(copied, start - copied);
    result += escape(character, text.substr(start, position - start));
    copied = position;
  }
  result += text.substr(copied);
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t position = 0; position < text.size();) {
    width += width_of(read_character(text, position));
  }
  return width;
}

std::string_view take_line(std::string_view& text, std::size_t width) {
  std::size_t end = 0;
  std::size_t last_space = 0;
  for (std::size_t used = 0, next = 0; end < text.size(); end = next) {
    if (text[end] == ' ') last_space = end;
    const std::size_t cells = width_of(read_character(text, next));
    if (used > 0 && cells > 0 && used + cells > width) {
      if (last_space > 0) end = last_space;
      break;
    }
    used += cells;
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  return line;
}

std::string wrapped(std::string_view text, std::size_t width, std::size_t indent) {
  std::string lines;
  for (std::size_t start = 0; start <= text.size();) {
    std::string_view paragraph = text.substr(start, text.find('\n', start) - start);
    start += paragraph.size() + 1;
    do {
      if (!lines.empty() && !paragraph.empty()) lines.append(indent, ' ');
      lines += take_line(paragraph, width);
      lines += '\n';
    } while (!paragraph.empty());
  }
  return lines;
}

}  // namespace bowline
