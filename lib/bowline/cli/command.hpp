#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bowline/cli/arguments.hpp"
#include "bowline/core/registry.hpp"

namespace bowline::cli {

/// A command line that the help shows.
struct Example {
  std::string purpose;  ///< "Find the five best hits"
  std::string command;  ///< "bowline search notes.txt -q tea --top 5"
};

/// A command of the tool, or a program of its own such as a chapter.
struct Command {
  std::string name;              ///< "search"
  std::string summary;           ///< One line with a capital and no full stop.
  std::string usage;             ///< What follows the name: "INPUT... -q TEXT [options]".
  std::string description = {};  ///< Any more that the help should say; it is wrapped.
  std::vector<Example> examples = {};
  std::vector<OptionGroup> options = {};  ///< Besides general_options().
  /// Does the work, and throws Error or UsageError if it cannot. A closed pipe ends it early, so
  /// it should save its files before it prints.
  std::function<void(const Arguments& arguments, const Registry& plugins)> run = {};
};

/// The options of every command: `--threads`, `--seed`, `--plugin`, `--help` and `--version`.
OptionGroup general_options();

/// The commands of the tool, in the order of its help.
std::vector<Command> tool_commands();

// Each of these two is the whole of a `main`. It parses, applies the general options, keeps outputs
// from replacing inputs, reports any error on standard error and returns the exit status.

/// Runs a program that is one command.
int run_program(const Command& command, Registry plugins, int argc, const char* const* argv);
/// Runs the command that the first argument names.
int run_tool(const std::vector<Command>& commands, Registry plugins, int argc,
             const char* const* argv);

}  // namespace bowline::cli
