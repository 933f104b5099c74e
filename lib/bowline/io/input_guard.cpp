#include "bowline/io/input_guard.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "bowline/core/error.hpp"

namespace bowline {

namespace {

/// What makes a file the same file under any name or link.
using FileIdentity = std::pair<dev_t, ino_t>;

std::mutex mutex;
std::optional<std::set<FileIdentity>> inputs;  // Present while a guard lives.

/// Nothing for what is no regular file: a terminal, say, may well be both read and written.
std::optional<FileIdentity> identify(const std::string& path, int standard_stream) {
  struct stat status = {};
  const int result = path == "-" ? fstat(standard_stream, &status) : stat(path.c_str(), &status);
  if (result != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

}  // namespace

InputGuard::InputGuard() {
  const std::lock_guard lock(mutex);
  inputs.emplace();
}

InputGuard::~InputGuard() {
  const std::lock_guard lock(mutex);
  inputs.reset();
}

void note_input(const std::string& path) {
  const std::lock_guard lock(mutex);
  if (!inputs) return;
  if (const auto file = identify(path, STDIN_FILENO)) inputs->insert(*file);
}

void refuse_if_input(const std::string& path) {
  const std::lock_guard lock(mutex);
  const auto file = inputs ? identify(path, STDOUT_FILENO) : std::nullopt;
  if (file && inputs->contains(*file)) {
    throw UsageError((path == "-" ? "standard output" : path) +
                     " is also an input, and writing would destroy it; choose another output file");
  }
}

}  // namespace bowline
