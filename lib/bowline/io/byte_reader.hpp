#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace bowline {

/// The bytes of a file, a pipe or standard input ("-"), unpacked if they are gzip. It reads them
/// once, from start to end. Every failure, a cut-off gzip stream included, is an Error.
class ByteReader {
 public:
  explicit ByteReader(const std::string& path);
  ByteReader(ByteReader&& other) noexcept;
  ByteReader& operator=(ByteReader&& other) noexcept;
  ~ByteReader();

  /// The bytes that come next, without using them up: at least `count`, unless the file ends
  /// sooner, and often more. They are valid until the next peek().
  std::string_view peek(std::size_t count);
  /// Uses up the first `count` of the bytes that peek() gave.
  void skip(std::size_t count);

  /// For messages: the path, or "standard input".
  const std::string& name() const;
  bool is_compressed() const;
  /// The size of the file as it is stored. A pipe has none.
  std::optional<std::uint64_t> stored_size() const;
  /// How much of that has been fetched.
  std::uint64_t stored_position() const;

 private:
  class Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace bowline
