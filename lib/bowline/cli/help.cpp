#include "bowline/cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bowline::cli {

namespace {

std::string heading(const std::string& title, Screen screen) {
  return '\n' + bold(title + ':', screen) + '\n';
}

/// A name, and beside it from column `indent` on its meaning; or below it, if the name is long.
std::string entry(const std::string& name, std::string_view meaning, std::size_t indent,
                  Screen screen) {
  const std::string start = name.size() + 4 <= indent
                                ? fmt::format("  {:{}}", name, indent - 2)
                                : fmt::format("  {}\n{:{}}", name, "", indent);
  return start + wrapped(meaning, prose_width(screen) - indent, indent);
}

std::string examples_help(const std::vector<Example>& examples, Screen screen) {
  if (examples.empty()) return "";
  std::string text = heading("Examples", screen);
  for (const Example& example : examples) {
    text += fmt::format("  # {}\n  {}\n", example.purpose, example.command);
  }
  return text;
}

}  // namespace

std::string_view version() { return BOWLINE_VERSION; }

std::vector<OptionGroup> all_options(const Command& command) {
  std::vector<OptionGroup> groups;
  const auto add = [&](const OptionGroup& group) {
    if (group.options.empty()) return;
    auto same = std::find_if(groups.begin(), groups.end(),
                             [&](const OptionGroup& other) { return other.title == group.title; });
    if (same == groups.end()) same = groups.insert(same, {group.title, {}});
    same->options.insert(same->options.end(), group.options.begin(), group.options.end());
  };
  for (const OptionGroup& group : command.options) add(group);
  add(general_options());
  return groups;
}

std::string synopsis(const OptionSpec& option) {
  return fmt::format("{}--{}{}{}", option.letter == 0 ? "" : fmt::format("-{}, ", option.letter),
                     option.name, option.value.empty() ? "" : " ", option.value);
}

std::string explanation(const OptionSpec& option) {
  std::vector<std::string> remarks;
  if (!option.fallback.empty()) remarks.push_back("default: " + option.fallback);
  if (option.repeatable) remarks.emplace_back("repeatable");
  if (remarks.empty()) return option.help;
  return fmt::format("{} ({})", option.help, fmt::join(remarks, "; "));
}

std::string command_help(const Command& command, std::string_view invocation, Screen screen) {
  std::string text = wrapped(command.summary + '.', prose_width(screen));
  text += fmt::format("\n{} {} {}\n", bold("Usage:", screen), invocation, command.usage);
  if (!command.description.empty()) {
    text += '\n' + wrapped(command.description, prose_width(screen));
  }
  text += examples_help(command.examples, screen);
  for (const OptionGroup& group : all_options(command)) {
    text += heading(group.title, screen);
    for (const OptionSpec& option : group.options) {
      text += entry(synopsis(option), explanation(option), 24, screen);
    }
  }
  return text;
}

std::string tool_help(const std::vector<Command>& commands, Screen screen) {
  std::string text = wrapped(std::string(tool_summary) + '.', prose_width(screen));
  text += fmt::format("\n{} bowline COMMAND INPUT... [options]\n", bold("Usage:", screen));
  text += heading("Commands", screen);
  for (const Command& command : commands) text += entry(command.name, command.summary, 13, screen);
  text += examples_help(
      {{"Search a file that has one document a line", "bowline search notes.txt -q \"green tea\""},
       {"Take TF-IDF vectors to Python", "bowline vectorize reviews.csv --text review -o x.npz"},
       {"See a command's options and examples", "bowline search --help"}},
      screen);
  return text;
}

}  // namespace bowline::cli
