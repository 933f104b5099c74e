#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bowline {

/// What a table is drawn on. The default is a file or a pipe: any width, and no colour.
struct Screen {
  std::size_t width = 0;  ///< In character cells, or 0 for no limit.
  bool colour = false;
};

/// The screen of a file descriptor; 1 is standard output. It heeds `NO_COLOR` and `TERM=dumb`.
Screen screen_of(int descriptor);

/// The width to which prose is wrapped.
std::size_t prose_width(Screen screen);

/// The text in bold if the screen has colour.
std::string bold(std::string_view text, Screen screen);

/// Text that cannot command a terminal or break a line: control characters, direction overrides
/// and invalid bytes become escapes such as `\n` and `\x1b`.
/// @param kept ASCII control characters to leave as they are.
std::string printable(std::string_view text, std::string_view kept = {});

/// How many character cells printable text takes: two for a wide character, none for an accent.
std::size_t display_width(std::string_view text);

/// Removes from printable text, and returns, a first line of at most `width` cells. It breaks at a
/// space if it can, and takes at least one character.
std::string_view take_line(std::string_view& text, std::size_t width);

/// Text in lines of at most `width` cells. Each line ends with a line feed, and each but the first
/// starts with `indent` further spaces.
std::string wrapped(std::string_view text, std::size_t width, std::size_t indent = 0);

}  // namespace bowline
