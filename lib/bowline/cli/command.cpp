#include "bowline/cli/command.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <optional>
#include <system_error>

#include "bowline/cli/help.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/io/input_guard.hpp"
#include "bowline/io/output_file.hpp"
#include "bowline/io/plugin_loader.hpp"
#include "bowline/io/temporary_file.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::cli {

namespace {

constexpr std::size_t max_threads = 1024;
constexpr int success = 0;
constexpr int failure = 1;
constexpr int bad_usage = 2;

void print(std::string_view text) {
  OutputFile out("-");
  out.write(text);
  out.commit();
}

void print_version() { print("bowline " + std::string(version()) + '\n'); }

/// A thread's stack is memory too. oneTBB tells of the lack only in the words of its message.
bool is_lack_of_memory(const std::exception& error) {
  const auto* refusal = dynamic_cast<const std::system_error*>(&error);
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
         std::string_view(error.what()).starts_with("pthread_create") ||
         (refusal != nullptr && (refusal->code() == std::errc::not_enough_memory ||
                                 refusal->code() == std::errc::resource_unavailable_try_again));
}

/// Tells the user of the exception that is being handled, and returns the exit status for it.
int report_exception(const std::string& program) {
  try {
    throw;
  } catch (const ClosedPipe&) {
    return success;
  } catch (const UsageError& error) {
    note(program + ": " + error.what());
    return bad_usage;
  } catch (const std::exception& error) {
    if (is_lack_of_memory(error)) {
      Progress::wipe();
      std::fprintf(stderr,  // Nothing here allocates.
                   "%s: not enough memory; allow it more, or try fewer --threads or less input\n",
                   program.c_str());
    } else {
      note(program + ": " + error.what());
    }
  } catch (...) {
    note(program + ": a plugin failed without saying why");
  }
  return failure;
}

/// An exception that no caller can catch, such as one in a thread that is starting another.
[[noreturn]] void report_and_exit() {
  remove_temporary_files();
  if (std::current_exception() == nullptr) std::abort();
  std::_Exit(report_exception("bowline"));
}

/// Runs `action` as the whole of a program.
int as_main(const std::string& program, const std::function<void()>& action) {
  // These two become failed writes, which are handled like any other error.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  remove_temporary_files_on_signals();
  std::set_terminate(report_and_exit);
  try {
    action();
    // A chapter prints through std::cout, which keeps its failures to itself. A stream that
    // cannot seek is a pipe, whose reader is free to leave.
    if ((std::fflush(stdout) != 0 || std::ferror(stdout) != 0) &&
        lseek(STDOUT_FILENO, 0, SEEK_CUR) >= 0) {
      throw Error("cannot write standard output; is the disk full?");
    }
    return success;
  } catch (...) {
    return report_exception(program);
  }
}

/// Knowing the files before any is opened, the guard can refuse a bad output before the work.
void note_named_inputs(const Arguments& arguments, const std::vector<OptionGroup>& groups) {
  std::vector<std::string> paths = arguments.inputs();
  for (const OptionGroup& group : groups) {
    for (const OptionSpec& option : group.options) {
      if (option.value != "FILE" || option.is_output) continue;
      for (const std::string& path : arguments.texts(option.name)) paths.push_back(path);
    }
  }
  if (std::ranges::count(paths, "-") > 1) {
    throw UsageError("standard input can be read only once; give - one time");
  }
  for (const std::string& path : paths) note_input(path);
}

void run_command(const Command& command, const std::string& invocation, Registry& plugins,
                 const std::vector<std::string>& words) {
  const std::vector<OptionGroup> groups = all_options(command);
  const Arguments arguments(groups, words);
  if (arguments.has("help")) {
    return print(command_help(command, invocation, screen_of(STDOUT_FILENO)));
  }
  if (arguments.has("version")) return print_version();

  arguments.seed();  // Checked even if nothing is left to chance.
  std::optional<ThreadLimit> limit;
  if (arguments.has("threads")) limit.emplace(arguments.integer("threads", 1, max_threads));
  const InputGuard guard;
  note_named_inputs(arguments, groups);
  for (const std::string& path : arguments.texts("plugin")) load_plugin(plugins, path);
  command.run(arguments, plugins);
}

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  if (name.starts_with('-')) {
    throw UsageError("the command comes before " + name + "; 'bowline --help' lists the commands");
  }
  throw unknown_name("command", name, names);
}

}  // namespace

OptionGroup general_options() {
  return {
      "General",
      {{.name = "threads", .value = "N", .help = "The most threads to use (default: all cores)"},
       {.name = "seed", .value = "N", .help = "Fixes every random choice", .fallback = "1"},
       {.name = "plugin",
        .value = "FILE",
        .help = "Load a compiled tokenizer, weighting or scorer",
        .repeatable = true},
       {.name = "help", .help = "Show this help", .letter = 'h'},
       {.name = "version", .help = "Show the version"}}};
}

int run_program(const Command& command, Registry plugins, int argc, const char* const* argv) {
  return as_main(command.name,
                 [&] { run_command(command, command.name, plugins, {argv + 1, argv + argc}); });
}

int run_tool(const std::vector<Command>& commands, Registry plugins, int argc,
             const char* const* argv) {
  return as_main("bowline", [&] {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (words.empty()) throw UsageError("a command is needed\n\n" + tool_help(commands, {}));
    if (words[0] == "--version") return print_version();
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
      if (words.size() == 1) return print(tool_help(commands, screen_of(STDOUT_FILENO)));
      words = {words[1], "--help"};
    }
    const Command& command = find_command(commands, words[0]);
    run_command(command, "bowline " + command.name, plugins, {words.begin() + 1, words.end()});
  });
}

}  // namespace bowline::cli
