#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "bowline/core/error.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/core/strings.hpp"
#include "bowline/io/container_format.hpp"

namespace bowline {

/// Whether a path has the extension .bowline, or names a regular file that starts as one does.
bool is_bowline_file(const std::string& path);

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

}  // namespace bowline
