#include "shell.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>

#include "bowline/core/error.hpp"
#include "bowline/io/text_file.hpp"

namespace bowline::book {

namespace fs = std::filesystem;

Shell::Shell(fs::path folder) : folder_(std::move(folder)) {
  const fs::path source = BOWLINE_SOURCE_DIR;
  fs::remove_all(folder_);
  fs::create_directories(folder_);
  fs::create_directory_symlink(BOWLINE_BINARY_DIR, folder_ / "build");
  fs::create_directory_symlink(source / "chapters", folder_ / "chapters");
  fs::create_directory_symlink(source / "docs", folder_ / "docs");
  fs::copy_file(source / "docs/book/weave/run", folder_ / "run");
}

std::string Shell::run(const std::string& command) const {
  std::ofstream(folder_ / ".command") << command << '\n';
  fs::current_path(folder_);
  const int status = std::system("sh -e .command < /dev/null > .output 2>&1");
  const std::string output = read_text_file(folder_ / ".output");
  if (status != 0) throw Error(fmt::format("this command failed: {}\n{}", command, output));
  return output;
}

}  // namespace bowline::book
