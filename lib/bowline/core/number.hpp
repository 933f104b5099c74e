#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace bowline {

/// The finite number that the whole text spells, whatever the locale, or nothing.
inline std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_number =
      failure == std::errc() && end == text.data() + text.size() && std::isfinite(number);
  return is_number ? std::optional(number) : std::nullopt;
}

}  // namespace bowline
