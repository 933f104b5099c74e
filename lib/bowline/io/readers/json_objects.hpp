#pragma once

#include <simdjson.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "bowline/io/text_file.hpp"

namespace bowline {

/// The objects of a file, whether they have a line each or lie in an array. Cutting them apart
/// before they are parsed keeps memory flat, and gives each its line.
class JsonObjects {
 public:
  explicit JsonObjects(TextReader text) : text_(std::move(text)) {}

  /// The next object, which is valid until the next call. Throws Error at anything else.
  std::optional<simdjson::dom::object> next();

  /// After the first object, whether that is the whole file, with no array around it.
  bool is_only_object() { return !in_array_ && !find_object(); }

  const TextReader& text() const { return text_; }
  /// The line on which the last object started.
  std::uint64_t line() const { return line_; }
  /// Throws an Error about the last object.
  [[noreturn]] void fail(std::string_view why) const { fail(line_, why); }

 private:
  [[noreturn]] void fail(std::uint64_t line, std::string_view why) const;
  bool find_object();
  std::size_t object_length() const;

  TextReader text_;
  simdjson::dom::parser parser_;
  std::uint64_t line_ = 1;
  bool in_array_ = false;
};

}  // namespace bowline
