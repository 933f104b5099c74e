#pragma once

#include <string>
#include <vector>

#include "bowline/cli/command.hpp"

namespace bowline::cli {

/// The man page bowline(1), in roff.
std::string man_page(const std::vector<Command>& commands);
/// The same reference as a page of Markdown.
std::string markdown_reference(const std::vector<Command>& commands);

/// A script that teaches bash the commands, their options and the names of the plugins.
std::string bash_completion(const std::vector<Command>& commands, const Registry& plugins);
/// The same for zsh, to be saved as `_bowline` in a folder of its `fpath`.
std::string zsh_completion(const std::vector<Command>& commands, const Registry& plugins);

}  // namespace bowline::cli
