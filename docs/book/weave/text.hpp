#pragma once

/// @file
/// Small pieces of text and of HTML.

#include <string>
#include <string_view>
#include <vector>

namespace bowline::book {

/// Lines without their line ends.
using Lines = std::vector<std::string>;

Lines lines_of(std::string_view text);
/// The lines with a line feed between each two, less any blank ones at either end.
std::string joined(const Lines& lines);

/// HTML that Doxygen copies to the page as it is, between two paragraphs.
std::string raw_block(std::string_view html);

/// Text in a box that keeps its lines.
/// @param style The class that book.css knows it by: "command" or "output".
std::string text_box(std::string_view style, std::string_view text);

/// C++, for Doxygen to colour and to link to the API reference.
std::string listing(std::string_view code);

}  // namespace bowline::book
