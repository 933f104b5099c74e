#include "bowline/cli/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bowline/cli/help.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/report/plugin_reference.hpp"

namespace bowline::cli {

namespace {

/// An option that so many commands share is described once, at the end.
constexpr int commands_sharing_an_option = 3;

constexpr std::string_view exit_statuses =
    "0 for success, which includes finding nothing; 1 for a bad file or a failed write; 2 for bad "
    "usage.";

std::string roff_escaped(std::string_view text) {
  std::string escaped = "\\&";  // So that a leading dot is no request.
  for (std::size_t position = 0; position < text.size();) {
    const char32_t character = next_character(text, position);
    switch (character) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '\n': escaped += "\n.br\n\\&"; break;
      default:
        escaped += character < 0x80 ? std::string(1, static_cast<char>(character))
                                    : fmt::format("\\[u{:04X}]", std::uint32_t{character});
    }
  }
  return escaped;
}

/// The parts of a page, as format strings of one markup language.
struct Markup {
  std::string (*escape_prose)(std::string_view);
  std::string (*escape_code)(std::string_view);
  std::string_view section;
  std::string_view subsection;
  std::string_view paragraph;
  std::string_view code;
  std::string_view definition;
};

class Page {
 public:
  explicit Page(const Markup& markup) : markup_(markup) {}

  void section(std::string_view title) { prose(markup_.section, title); }
  void subsection(std::string_view title) { prose(markup_.subsection, title); }
  void paragraph(std::string_view words) { prose(markup_.paragraph, words); }
  void code(std::string_view lines) {
    text += fmt::format(fmt::runtime(markup_.code), markup_.escape_code(lines));
  }
  void option(const OptionSpec& spec) {
    text += fmt::format(fmt::runtime(markup_.definition), markup_.escape_code(synopsis(spec)),
                        markup_.escape_prose(explanation(spec)));
  }

  std::string text;

 private:
  void prose(std::string_view pattern, std::string_view words) {
    text += fmt::format(fmt::runtime(pattern), markup_.escape_prose(words));
  }

  const Markup& markup_;
};

/// Tells the options that are described once from those that a command has to itself.
class SharedOptions {
 public:
  explicit SharedOptions(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
      for (const OptionGroup& group : command.options) {
        for (const OptionSpec& option : group.options) {
          if (++users_[key(option)] == commands_sharing_an_option) share(group.title, option);
        }
      }
    }
  }

  bool contains(const OptionSpec& option) const { return shared_.contains(key(option)); }
  std::vector<OptionGroup> groups() const { return all_options({.options = groups_}); }

 private:
  static std::string key(const OptionSpec& option) {
    return synopsis(option) + explanation(option);
  }

  /// Of options with the same name, only one can be referred to by it.
  void share(const std::string& title, const OptionSpec& option) {
    const auto has_name = [&](const auto& entry) { return entry.second == option.name; };
    if (std::any_of(shared_.begin(), shared_.end(), has_name)) return;
    shared_[key(option)] = option.name;
    groups_.push_back({title, {option}});
  }

  std::map<std::string, int> users_;
  std::map<std::string, std::string> shared_;
  std::vector<OptionGroup> groups_;
};

void describe(Page& page, const Command& command, const SharedOptions& shared) {
  page.subsection(command.name);
  page.code("bowline " + command.name + ' ' + command.usage);
  page.paragraph(command.summary + '.');
  if (!command.description.empty()) page.paragraph(command.description);
  std::vector<std::string> shared_names;
  for (const OptionGroup& group : command.options) {
    for (const OptionSpec& option : group.options) {
      shared.contains(option) ? shared_names.push_back("--" + option.name) : page.option(option);
    }
  }
  if (!shared_names.empty()) {
    page.paragraph(fmt::format("Shared options: {}.", fmt::join(shared_names, ", ")));
  }
  for (const Example& example : command.examples) {
    page.code("# " + example.purpose + '\n' + example.command);
  }
}

std::string reference(const std::vector<Command>& commands, const Markup& markup) {
  const SharedOptions shared(commands);
  Page page(markup);
  page.section("Commands");
  for (const Command& command : commands) describe(page, command, shared);
  page.section("Shared options");
  for (const OptionGroup& group : shared.groups()) {
    page.subsection(group.title);
    for (const OptionSpec& option : group.options) page.option(option);
  }
  page.section("Exit status");
  page.paragraph(exit_statuses);
  return page.text;
}

}  // namespace

std::string man_page(const std::vector<Command>& commands) {
  constexpr Markup roff = {.escape_prose = roff_escaped,
                           .escape_code = roff_escaped,
                           .section = ".SH {}\n",
                           .subsection = ".SS {}\n",
                           .paragraph = ".PP\n{}\n",
                           .code = ".IP \"\" 2\n{}\n",
                           .definition = ".TP\n\\fB{}\\fP\n{}\n"};
  return fmt::format(
      ".TH BOWLINE 1 \"\" \"Bowline {}\" \"User Commands\"\n.nh\n.ad l\n"
      ".SH NAME\nbowline \\- {}\n"
      ".SH SYNOPSIS\n\\fBbowline\\fP \\fICOMMAND INPUT\\fP... [\\fIoptions\\fP]\n{}",
      version(), tool_summary, reference(commands, roff));
}

std::string markdown_reference(const std::vector<Command>& commands) {
  constexpr Markup markdown = {
      .escape_prose = markdown_escaped,
      .escape_code = [](std::string_view code) { return std::string(code); },
      .section = "\n## {}\n",
      .subsection = "\n### {}\n",
      .paragraph = "\n{}\n",
      .code = "\n```\n{}\n```\n",
      .definition = "\n- `{}`: {}\n"};
  return fmt::format("# Command reference\n\n{}.\n{}", tool_summary, reference(commands, markdown));
}

}  // namespace bowline::cli
