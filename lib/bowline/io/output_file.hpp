#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/error.hpp"

namespace bowline {

/// The reader of a pipe has stopped reading, as `head` does. It is no failure.
class ClosedPipe : public Error {
 public:
  using Error::Error;
};

/// The bytes of an array of plain numbers, as they lie in memory.
template <class Array>
std::string_view raw_bytes(const Array& array) {
  const auto bytes = std::as_bytes(std::span(array));
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Writes all the bytes to a file descriptor, or throws std::system_error.
void write_all(int descriptor, std::string_view bytes);

/// A buffered file that appears whole or not at all. It is written under a temporary name, which
/// commit() renames and the destructor otherwise removes. It keeps the permissions of a file that
/// it replaces, and follows symbolic links. A pipe or a device is written in place.
/// Any method throws Error, which names the file, if the system refuses.
class OutputFile {
 public:
  /// @param path A file, or "-" for standard output.
  explicit OutputFile(const std::string& path);
  OutputFile(OutputFile&& other) noexcept;
  OutputFile& operator=(OutputFile&& other) noexcept;
  ~OutputFile();

  /// Adds bytes to the end. A large block is not copied.
  void write(std::string_view bytes);
  /// Hands what is buffered to the system.
  void flush();
  /// Finishes the file and puts it in place. Nothing may be written afterwards.
  void commit() { commit_together({this}); }
  /// Finishes all the files before it puts any in place.
  static void commit_together(const std::vector<OutputFile*>& files);

  /// As it was given.
  const std::string& path() const;
  /// How many bytes have been written.
  std::uint64_t size() const;
  /// Whether it is standard output, a pipe or a device.
  bool is_stream() const;
  /// For a format that is not text: throws UsageError if the file is a terminal.
  void refuse_terminal() const;
  /// The file descriptor, for asking whether it is a terminal.
  int descriptor() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace bowline
