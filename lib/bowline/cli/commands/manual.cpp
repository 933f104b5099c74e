#include "bowline/cli/command.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/reference.hpp"

namespace bowline::cli {

namespace {

std::string manual(const std::string& format, const Registry& plugins) {
  const std::vector<Command> commands = tool_commands();
  if (format == "man") return man_page(commands);
  if (format == "bash") return bash_completion(commands, plugins);
  if (format == "zsh") return zsh_completion(commands, plugins);
  return markdown_reference(commands);
}

void run(const Arguments& arguments, const Registry& plugins) {
  if (!arguments.inputs().empty()) {
    throw UsageError("manual takes no inputs; for one command, try 'bowline COMMAND --help'");
  }
  OutputFile file(read_output_path(arguments));
  file.write(manual(arguments.text("format"), plugins));
  file.commit();
}

}  // namespace

Command manual_command() {
  const OptionSpec format = {.name = "format",
                             .value = "markdown|man|bash|zsh",
                             .help = "The reference to every command, or a shell's completion",
                             .fallback = "markdown"};
  return {.name = "manual",
          .summary = "Write the man page, or completion for a shell",
          .usage = "[options]",
          .examples = {{"Save the man page", "bowline manual --format man -o bowline.1"},
                       {"Complete commands, options and plugins in this bash",
                        "source <(bowline manual --format bash)"}},
          .options = {{"Output", {format}}, save_options("Write to a file")},
          .run = run};
}

}  // namespace bowline::cli
