#include "bowline/report/plugin_reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bowline/core/error.hpp"

namespace bowline {

namespace {

std::string title_of(Kind kind) {
  std::string title = std::string(name_of(kind)) + 's';
  title[0] += 'A' - 'a';
  return title;
}

/// As it is typed, with its default: "k1=1.2".
std::string setting(const Option& option) {
  return option.name + '=' + (option.fallback.empty() ? option.allowed() : option.fallback);
}

/// What an option means, and its values unless setting() has shown them.
std::string meaning(const Option& option) {
  const bool is_free = option.type == Option::Type::text || option.type == Option::Type::file;
  if (is_free) return option.help;
  std::string allowed = option.allowed();
  if (!option.choices.empty()) allowed = fmt::to_string(fmt::join(option.choices, ", "));
  return fmt::format("{} Values: {}.", option.help, allowed);
}

}  // namespace

std::vector<PluginSection> find_plugins(const Registry& plugins,
                                        const std::vector<std::string>& names) {
  const auto is_named = [&](std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  std::vector<PluginSection> sections;
  std::vector<std::string> known;
  for (const Kind kind : all_kinds) {
    const std::string singular(name_of(kind));
    known.insert(known.end(), {singular, singular + 's'});
    const bool wants_all = names.empty() || is_named(singular) || is_named(singular + 's');
    PluginSection section{kind, {}};
    for (const Manual& manual : plugins.manuals(kind)) {
      known.push_back(manual.name);
      if (wants_all || is_named(manual.name)) section.manuals.push_back(manual);
    }
    if (!section.manuals.empty()) sections.push_back(std::move(section));
  }
  for (const std::string& name : names) {
    if (std::find(known.begin(), known.end(), name) == known.end()) {
      throw unknown_name("plugin", name, known);
    }
  }
  return sections;
}

std::string plugins_text(const std::vector<PluginSection>& sections, Screen screen) {
  std::string text;
  const auto add = [&](const std::string& prose, std::size_t indent, std::size_t hanging = 0) {
    if (prose.empty()) return;
    text.append(indent, ' ');
    text +=
        wrapped(printable(prose, "\n"), prose_width(screen) - indent - hanging, indent + hanging);
  };
  for (const auto& [kind, manuals] : sections) {
    if (!text.empty()) text += '\n';
    text += bold(fmt::format("{}, for --{}:", title_of(kind), name_of(kind)), screen) + '\n';
    for (const Manual& manual : manuals) {
      text += "\n  " + bold(printable(manual.name), screen) + '\n';
      add(manual.summary + ' ' + manual.advice, 4);
      add(manual.formula, 8);
      for (const Option& option : manual.options)
        add(setting(option) + "  " + meaning(option), 4, 4);
    }
  }
  return text;
}

std::string plugins_markdown(const std::vector<PluginSection>& sections) {
  std::string text =
      "# Plugin reference\n\n"
      "Commas separate the stages of a tokenizer, and colons a plugin's options: "
      "`--tokenizer stopwords,ngrams:max=3 --weighting tfidf:tf=log`. "
      "`bowline plugins` shows the same on a terminal.\n";
  for (const auto& [kind, manuals] : sections) {
    text += fmt::format("\n## {}\n", title_of(kind));
    for (const Manual& manual : manuals) {
      text += fmt::format("\n### {}\n\n{}\n", markdown_escaped(manual.name),
                          markdown_escaped(manual.summary + ' ' + manual.advice));
      if (!manual.formula.empty()) text += fmt::format("\n```\n{}\n```\n", manual.formula);
      if (!manual.options.empty()) text += "\n| Option and default | Meaning |\n|---|---|\n";
      for (const Option& option : manual.options) {
        text += fmt::format("| `{}` | {} |\n", setting(option), markdown_escaped(meaning(option)));
      }
    }
  }
  return text;
}

std::string markdown_escaped(std::string_view text) {
  std::string escaped;
  bool is_code = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '`') is_code = !is_code;
    // Doxygen would join two hyphens into a dash.
    const bool is_special =
        std::string_view("\\*_<>|#@&").find(text[i]) != std::string_view::npos ||
        text.substr(i).starts_with("--");
    if (is_special && !is_code) escaped += '\\';
    escaped += text[i];
  }
  return escaped;
}

}  // namespace bowline
