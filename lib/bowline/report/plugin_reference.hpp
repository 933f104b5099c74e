#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/registry.hpp"
#include "bowline/report/terminal.hpp"

namespace bowline {

inline constexpr std::array<Kind, 3> all_kinds = {Kind::tokenizer, Kind::weighting, Kind::scorer};

/// The manual entries of some plugins of one kind.
struct PluginSection {
  Kind kind = Kind::tokenizer;
  std::vector<Manual> manuals;
};

/// The plugins that have one of the names, or are of a kind that has. No names mean all plugins.
/// Throws UsageError at a name that is neither.
std::vector<PluginSection> find_plugins(const Registry& plugins,
                                        const std::vector<std::string>& names = {});

/// The entries, for reading on a terminal.
std::string plugins_text(const std::vector<PluginSection>& sections, Screen screen);
/// The entries as a page of Markdown.
std::string plugins_markdown(const std::vector<PluginSection>& sections);

/// Prose as Markdown shows it unchanged, in Doxygen too. Spans between backquotes stay code.
std::string markdown_escaped(std::string_view text);

}  // namespace bowline
