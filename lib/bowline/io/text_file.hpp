#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "bowline/core/buffer.hpp"
#include "bowline/core/error.hpp"
#include "bowline/io/byte_reader.hpp"

namespace bowline {

class Decoder;

/// U+FEFF, which starts some files, and so turns up inside files that were joined end to end.
inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// The error for a file that is something other than text, such as a PDF.
class NotText : public Error {
 public:
  using Error::Error;
};

/// A text file as valid UTF-8, a piece at a time. Invalid bytes are an Error that names the line.
/// Lines end at LF or CRLF; in a file that mostly ends them with a lone CR, that becomes LF.
class TextReader {
 public:
  /// This many bytes after any text that it gives can be read, as simdjson requires.
  static constexpr std::size_t padding = 64;

  /// Throws NotText at a binary file, and UsageError at an unknown encoding.
  /// @param encoding Any name that ICU knows, or "" for UTF-8. A byte order mark overrules it.
  explicit TextReader(const std::string& path, const std::string& encoding = "");
  explicit TextReader(ByteReader bytes, const std::string& encoding = "");
  TextReader(TextReader&& other) noexcept;
  ~TextReader();

  /// The next line without its line end or a byte order mark, or nothing at the end of the file.
  std::optional<std::string_view> next_line();

  /// The text that has been fetched and not used up. Any view of it lasts until the next fetch().
  std::string_view window() const { return {text_.data() + start_, end_ - start_}; }
  /// Makes the window longer, or returns false at the end of the file.
  /// Throws Error if the window already holds more than the largest document.
  bool fetch();
  /// Fetches the rest of the file, and returns the window.
  std::string_view fetch_all();
  /// Uses up the start of the window.
  void skip(std::size_t bytes);

  /// The line on which the window starts, from 1. After next_line(), the one after that line.
  std::uint64_t line() const { return line_; }
  /// "notes.txt, line 7", to start a message with.
  std::string place(std::uint64_t line) const;
  const ByteReader& file() const { return bytes_; }

 private:
  bool decode_piece();
  void make_room(std::size_t bytes);
  void settle_line_ends(std::size_t from);

  ByteReader bytes_;
  std::unique_ptr<Decoder> decoder_;
  Buffer<char> text_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_ = 1;
  bool has_ended_ = false;
  std::optional<bool> lines_end_with_cr_;
};

/// A whole file as valid UTF-8, as TextReader reads it.
std::string read_text_file(const std::string& path, const std::string& encoding = "");

}  // namespace bowline
