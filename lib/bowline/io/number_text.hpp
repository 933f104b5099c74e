#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bowline {

// These add the fewest digits that read back as the same number, whatever the locale.

void append_number(std::string& out, std::int64_t number);
void append_number(std::string& out, float number);
void append_number(std::string& out, double number);

/// The finite number that the whole text spells, as in "-2", "+0.5" or "1e-3", if there is one.
std::optional<double> parse_number(std::string_view text);

}  // namespace bowline
