#pragma once

#include <string>
#include <string_view>

/// @file
/// White space as it turns up in cells: spreadsheets and web pages leave invisible kinds of it.

namespace bowline {

/// The text without such spaces at either end.
std::string_view trim_spaces(std::string_view text);

/// A column's name in the form in which names are compared: any case, and any run of spaces.
std::string folded_name(std::string_view name);

}  // namespace bowline
