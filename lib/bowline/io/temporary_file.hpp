#pragma once

#include <functional>
#include <string>

namespace bowline {

/// A new file with a hidden name of its own, which is removed unless it is renamed.
/// Its methods throw std::system_error.
class TemporaryFile {
 public:
  /// @param permissions As for `open`, which applies the umask.
  TemporaryFile(const std::string& folder, unsigned permissions);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  /// Open for reading and writing until close().
  int descriptor() const { return descriptor_; }
  /// Some file systems report a failed write only now.
  void close();
  void rename(const std::string& path);

 private:
  std::string path_;
  int descriptor_ = -1;
  int slot_ = -1;
};

/// Removes every temporary file at once, for a program that is about to die.
void remove_temporary_files() noexcept;

/// Has each signal that would end the program remove the temporary files first. A library leaves
/// signals alone, so it is for a program to call this.
void remove_temporary_files_on_signals();

/// Runs `action`, and holds back those signals until it is done.
void without_interruption(const std::function<void()>& action);

}  // namespace bowline
