#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "bowline/core/error.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/core/strings.hpp"

/// @file
/// The .bowline file: named arrays under one checksum. docs/models.md gives the layout.

namespace bowline {

/// What a .bowline file holds.
enum class Saved : std::uint8_t { model = 1, index = 2, classifier = 3 };

/// Whether a path has the extension .bowline, or names a regular file that starts as one does.
bool is_bowline_file(const std::string& path);

/// Gathers the sections of a .bowline file. The same sections give the same bytes.
/// Names are distinct and have at most 40 bytes.
class ContainerWriter {
 public:
  explicit ContainerWriter(Saved kind) : kind_(kind) {}

  // These three copy nothing: what they are given must last until the file is written.

  /// Adds a vector or span of numbers, or of structs without padding.
  template <class Array>
  void add_array(std::string_view name, const Array& items) {
    static_assert(std::is_trivially_copyable_v<typename Array::value_type>);
    add(name, {reinterpret_cast<const char*>(items.data()), std::span(items).size_bytes()});
  }
  void add_strings(std::string_view name, const Strings& strings);
  void add_matrix(std::string_view name, MatrixView matrix);

  /// Adds a copy of some text.
  void add_text(std::string_view name, std::string text);
  /// Adds a copy of one number.
  template <class Number>
  void add_number(std::string_view name, Number number) {
    static_assert(std::is_arithmetic_v<Number>);
    add_text(name, {reinterpret_cast<const char*>(&number), sizeof number});
  }

  /// Gives the bytes of the file to `sink`, in order.
  void write(const std::function<void(std::string_view bytes)>& sink) const;
  /// Writes the file through an OutputFile, so that a failure leaves any earlier one whole.
  void save(const std::string& path) const;

 private:
  void add(std::string_view name, std::string_view bytes);

  Saved kind_;
  std::vector<std::pair<std::string, std::string_view>> sections_;
  std::vector<std::unique_ptr<std::string>> copies_;
};

/// A list of strings inside a Container.
struct StringsView {
  std::span<const std::uint64_t> ends;
  std::string_view bytes;

  std::size_t size() const { return ends.size(); }
  std::string_view operator[](std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : ends[index - 1];
    return bytes.substr(start, ends[index] - start);
  }
  Strings copy() const { return {ends, bytes}; }
};

/// A .bowline file, mapped into memory. Copies share the mapping, and whatever they return is
/// valid while one of them lives. Many threads may share it.
/// A section that is missing, or is not what it is asked for as, throws damaged().
class Container {
 public:
  /// Throws Error unless the file is whole, unchanged, and of a version that this release reads.
  explicit Container(const std::string& path);

  const std::string& path() const { return path_; }
  Saved kind() const { return kind_; }
  /// Throws Error, which says what the file is and which command makes the other, unless it is so.
  void require(Saved kind) const;
  bool has(std::string_view name) const { return sections_.contains(name); }

  /// An array, aligned to 64 bytes. What its items say is for the caller to check.
  template <class Item>
  std::span<const Item> array(std::string_view name) const {
    const std::string_view bytes = section(name, sizeof(Item));
    return {reinterpret_cast<const Item*>(bytes.data()), bytes.size() / sizeof(Item)};
  }
  /// An array that must have `size` items.
  template <class Item>
  std::span<const Item> array(std::string_view name, std::size_t size) const {
    if (array<Item>(name).size() != size) throw bad_section(name);
    return array<Item>(name);
  }
  template <class Number>
  Number number(std::string_view name) const {
    return array<Number>(name, 1)[0];
  }
  /// Valid UTF-8.
  std::string_view text(std::string_view name) const;
  /// Strings whose ends are checked. Their text is not, as that would mean reading it all.
  StringsView strings(std::string_view name) const;
  /// A copy of such strings, each checked to be valid UTF-8.
  Strings valid_strings(std::string_view name) const;
  /// A matrix, checked in one pass: rows ascend within the columns, and values are finite.
  MatrixView matrix(std::string_view name) const;

  /// The error to throw when the contents make no sense.
  /// @param why Completes "m.bowline is damaged: ".
  Error damaged(std::string_view why) const;

 private:
  void check_whole(std::string_view file) const;
  std::string_view section(std::string_view name, std::size_t item_size) const;
  Error bad_section(std::string_view name) const;

  std::string path_;
  std::shared_ptr<const void> memory_;
  Saved kind_ = Saved::model;
  std::map<std::string_view, std::string_view> sections_;
};

/// What the last eight bytes of a .bowline file must be, given all the bytes before them.
std::uint64_t container_checksum(std::string_view bytes);

}  // namespace bowline
