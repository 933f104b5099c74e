#pragma once

#include <string>
#include <string_view>

namespace bowline {

/// Text that stays text in HTML or SVG, between tags or in a quoted attribute.
/// It leaves control characters alone: pass users' text through printable() first.
std::string escape_markup(std::string_view text);

}  // namespace bowline
