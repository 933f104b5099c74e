#include <fmt/format.h>

#include "bowline/cli/help.hpp"
#include "bowline/cli/reference.hpp"
#include "bowline/report/plugin_reference.hpp"

namespace bowline::cli {

namespace {

constexpr std::string_view bash_script =
    R"(# Completion of bowline for bash, from 'bowline manual --format bash'.
_bowline() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local words='' stages=''
  if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
  if ((COMP_CWORD == 1)); then
    words='{}'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  else
    case "${{COMP_WORDS[1]}} $previous" in
{}    esac
  fi
  [[ $word == *,* ]] && stages=${{word%,*}},
  mapfile -t COMPREPLY < <(compgen -P "$stages" -W "$words" -- "${{word##*,}}")
}}
complete -o default -F _bowline bowline
)";

constexpr std::string_view zsh_script = R"(#compdef bowline
# Completion of bowline for zsh, from 'bowline manual --format zsh'.
if ((CURRENT == 2)); then
  local -a choices=(
{}  )
  _describe command choices
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)";

/// The words that can follow an option: its choices, or the plugins of the kind that it names.
std::vector<std::string> values_of(const OptionSpec& option, const Registry& plugins) {
  std::vector<std::string> values = option.choices();
  for (const Kind kind : all_kinds) {
    if (option.name != name_of(kind)) continue;
    for (const Manual& manual : plugins.manuals(kind)) values.push_back(manual.name);
  }
  return values;
}

std::vector<OptionSpec> options_of(const Command& command) {
  std::vector<OptionSpec> options;
  for (const OptionGroup& group : all_options(command)) {
    options.insert(options.end(), group.options.begin(), group.options.end());
  }
  return options;
}

/// Text that can stand between single quotes, with a backslash before each of `special`.
std::string escaped(std::string_view text, std::string_view special = {}) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return result;
}

std::string word_list(const std::vector<std::string>& words) {
  return escaped(fmt::to_string(fmt::join(words, " ")));
}

/// The lines of one option for zsh's `_arguments`.
std::string zsh_option(const OptionSpec& option, const Registry& plugins) {
  const std::string values = word_list(values_of(option, plugins));
  std::string action = values.empty() ? " " : '(' + values + ')';
  if (option.value == "FILE") action = "_files";
  if (option.name == "tokenizer") action = "_values -s , stage " + values;
  const bool has_value = !option.value.empty();
  const auto line = [&](const std::string& name) {
    return fmt::format("      '{}{}[{}]{}' \\\n", option.repeatable ? "*" : "", name,
                       escaped(option.help, "[]\\"), has_value ? ":value:" + action : "");
  };
  const std::string long_form = line("--" + option.name + (has_value ? "=" : ""));
  return option.letter == 0 ? long_form : long_form + line({'-', option.letter});
}

}  // namespace

std::string bash_completion(const std::vector<Command>& commands, const Registry& plugins) {
  std::vector<std::string> command_names;
  std::string option_cases;
  std::string value_cases;
  for (const Command& command : commands) {
    command_names.push_back(command.name);
    std::vector<std::string> option_names;
    for (const OptionSpec& option : options_of(command)) {
      option_names.push_back("--" + option.name);
      const std::vector<std::string> values = values_of(option, plugins);
      if (values.empty()) continue;
      value_cases += fmt::format("      '{} --{}') words='{}' ;;\n", command.name, option.name,
                                 word_list(values));
    }
    option_cases += fmt::format("      {}) words='{}' ;;\n", command.name, word_list(option_names));
  }
  return fmt::format(bash_script, word_list(command_names), option_cases, value_cases);
}

std::string zsh_completion(const std::vector<Command>& commands, const Registry& plugins) {
  std::string summaries;
  std::string cases;
  for (const Command& command : commands) {
    summaries += fmt::format("    '{}:{}'\n", command.name, escaped(command.summary));
    cases += fmt::format("  {})\n    _arguments -S \\\n", command.name);
    for (const OptionSpec& option : options_of(command)) cases += zsh_option(option, plugins);
    cases += "      '*:input:_files' ;;\n";
  }
  return fmt::format(zsh_script, summaries, cases);
}

}  // namespace bowline::cli
