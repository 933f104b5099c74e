#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bowline {

/// One plugin as a user names it: `name:option=value:option=value`.
struct Choice {
  /// One `option=value`.
  struct Setting {
    std::string option;
    std::string value;
  };

  std::string name;
  std::vector<Setting> settings = {};
};

/// Reads choices with commas between them. A value may be in double or single quotes, in which
/// that quote is doubled; without them, it keeps any comma or colon that is inside brackets.
/// Throws UsageError at bad syntax.
std::vector<Choice> parse_choices(std::string_view text);

/// The text that parse_choices() reads back as this choice.
std::string to_string(const Choice& choice);

}  // namespace bowline
