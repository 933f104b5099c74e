#include "plugin_reference.hpp"

#include <fmt/core.h>

#include "bowline/core/registry.hpp"

namespace bowline::book {
namespace {

/// Plain text that Markdown and Doxygen leave as it is.
std::string plain(std::string_view text) {
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_special = std::string_view("\\@&<>#%|\"").find(text[i]) != std::string_view::npos;
    if (is_special || text.substr(i, 2) == "--") escaped += '\\';
    escaped += text[i];
  }
  return escaped;
}

std::string entry(const Manual& manual) {
  std::string text = fmt::format("### {}\n\n{}\n\n{}\n\n", manual.name, plain(manual.summary),
                                 plain(manual.advice));
  if (!manual.formula.empty()) text += "```formula\n" + manual.formula + "\n```\n\n";
  if (manual.options.empty()) return text;
  text += "| Option | Values | Default | Meaning |\n|---|---|---|---|\n";
  for (const Option& option : manual.options) {
    std::string values = option.choices.empty() ? plain(option.allowed()) : "";
    for (const std::string& choice : option.choices)
      values += (values.empty() ? "" : ", ") + choice;
    text += fmt::format("| `{}` | {} | {} | {} |\n", option.name, values, plain(option.fallback),
                        plain(option.help));
  }
  return text + '\n';
}

}  // namespace

Lines plugin_reference() {
  const Registry plugins = builtin_plugins();
  std::string text;
  for (const Kind kind : {Kind::tokenizer, Kind::weighting, Kind::scorer}) {
    text += fmt::format("## The {}s\n\n", name_of(kind));
    for (const Manual& manual : plugins.manuals(kind)) text += entry(manual);
  }
  return lines_of(text);
}

}  // namespace bowline::book
