#include "bowline/core/choice.hpp"

#include <fmt/format.h>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {
namespace {

constexpr std::size_t max_stages = 64;

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), rest_(text) {}

  std::vector<Choice> choices() {
    std::vector<Choice> all;
    do {
      if (all.size() == max_stages) refuse(fmt::format("it has over {} stages", max_stages));
      all.push_back({name()});
      while (skip(':')) all.back().settings.push_back(setting());
    } while (skip(','));
    if (!rest_.empty()) {
      refuse("write name:option=value, with commas between stages and colons before options");
    }
    return all;
  }

 private:
  std::string name() {
    const std::string_view word = trim(take(rest_.find_first_of(",:=")));
    if (word.empty()) refuse("a name is missing");
    return to_lower(word);
  }

  Choice::Setting setting() {
    std::string option = name();
    if (!skip('=')) refuse(fmt::format("'{}' needs a value; write option=value", option));
    const bool is_quoted = rest_.starts_with('"') || rest_.starts_with('\'');
    return {std::move(option), is_quoted ? quoted_value() : bare_value()};
  }

  std::string quoted_value() {
    const char quote = take(1)[0];
    std::string value;
    while (true) {
      value += take(rest_.find(quote));
      if (!skip(quote)) refuse("a quote is never closed");
      if (!skip(quote)) return value;
      value += quote;
    }
  }

  // A shell eats the quotes of pattern="\w{2,}", and the pattern should survive that.
  std::string bare_value() {
    std::size_t end = 0;
    for (int depth = 0; end < rest_.size(); ++end) {
      const char c = rest_[end];
      if (depth <= 0 && (c == ',' || c == ':')) break;
      if (c == '\\') ++end;
      if (c == '(' || c == '[' || c == '{') ++depth;
      if (c == ')' || c == ']' || c == '}') --depth;
    }
    return std::string(trim(take(end)));
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool skip(char expected) {
    const bool found = rest_.starts_with(expected);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  [[noreturn]] void refuse(std::string_view reason) const {
    throw UsageError(fmt::format("cannot read '{}': {}", text_, reason));
  }

  std::string_view text_;
  std::string_view rest_;
};

std::string quoted_if_needed(const std::string& value) {
  if (value.find_first_of(",:\"'\\()[]{}") == std::string::npos && trim(value) == value)
    return value;
  std::string quoted = "\"";
  for (const char c : value) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

std::vector<Choice> parse_choices(std::string_view text) {
  if (!is_valid_utf8(text)) throw UsageError("a choice of plugin is not valid UTF-8");
  return Parser(text).choices();
}

std::string to_string(const Choice& choice) {
  std::string text = choice.name;
  for (const auto& [option, value] : choice.settings) {
    text += fmt::format(":{}={}", option, quoted_if_needed(value));
  }
  return text;
}

}  // namespace bowline
