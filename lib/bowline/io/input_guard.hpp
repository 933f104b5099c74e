#pragma once

#include <string>

namespace bowline {

/// While one lives, an OutputFile refuses to replace any file that has been passed to note_input(),
/// under whatever name. A program has at most one.
class InputGuard {
 public:
  InputGuard();
  InputGuard(const InputGuard&) = delete;
  InputGuard& operator=(const InputGuard&) = delete;
  ~InputGuard();
};

/// Whatever opens a file to read it calls this, from any thread. "-" is standard input.
void note_input(const std::string& path);

/// Throws UsageError if a guard lives and `path` is one of the inputs. "-" is standard output.
void refuse_if_input(const std::string& path);

}  // namespace bowline
