#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bowline/cli/command.hpp"
#include "bowline/report/terminal.hpp"

namespace bowline::cli {

inline constexpr std::string_view tool_summary =
    "Turn text into vectors, then search, compare, classify and cluster it";

/// The version of Bowline, such as "1.2.0".
std::string_view version();

/// A command's own options, then the general ones. Groups with the same title are joined.
std::vector<OptionGroup> all_options(const Command& command);

/// How an option is typed: "-o, --output FILE".
std::string synopsis(const OptionSpec& option);
/// What an option does, with its default.
std::string explanation(const OptionSpec& option);

/// What `--help` prints.
/// @param invocation What the user types before the arguments: "bowline search".
std::string command_help(const Command& command, std::string_view invocation, Screen screen);
/// What `bowline --help` prints.
std::string tool_help(const std::vector<Command>& commands, Screen screen);

}  // namespace bowline::cli
