#include "bowline/cli/command.hpp"

int main(int argc, char** argv) {
  using namespace bowline;
  return cli::run_tool(cli::tool_commands(), builtin_plugins(), argc, argv);
}
