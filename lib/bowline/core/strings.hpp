#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "bowline/core/buffer.hpp"

namespace bowline {

/// A list of strings that lie end to end in one block, so adding one rarely allocates.
/// Adding invalidates views of earlier strings; do not add a view of the list to itself.
class Strings {
 public:
  /// This many bytes after the last string can be read, so that wide loads need no bounds check.
  static constexpr std::size_t padding = 64;

  /// Visits the strings in order.
  struct Iterator {
    using value_type = std::string_view;
    using difference_type = std::ptrdiff_t;
    const Strings* list = nullptr;
    std::size_t index = 0;

    std::string_view operator*() const { return (*list)[index]; }
    Iterator& operator++() {
      ++index;
      return *this;
    }
    Iterator operator++(int) { return {list, index++}; }
    bool operator==(const Iterator&) const = default;
  };

  Strings() = default;
  Strings(std::initializer_list<std::string_view> strings) { append(strings); }
  /// Copies a list from its bytes() and ends(). Throws Error if they do not fit together.
  Strings(std::span<const std::uint64_t> ends, std::string_view bytes);

  void add(std::string_view text) {
    ends_.push_back(bytes().size());
    extend_last(text);
  }
  /// Makes the last string longer.
  void extend_last(std::string_view text) {
    const std::size_t start = ends_.back();
    if (start + text.size() + padding > bytes_.size()) grow(start + text.size());
    std::copy(text.begin(), text.end(), bytes_.data() + start);
    ends_.back() += text.size();
  }
  /// Adds every string of a range, such as a `std::vector<std::string>`.
  template <class Range>
  void append(const Range& strings) {
    for (const auto& text : strings) add(text);
  }
  void reserve(std::size_t strings, std::size_t bytes);
  /// Empties the list and keeps its memory.
  void clear() { ends_.clear(); }

  std::size_t size() const { return ends_.size(); }
  bool empty() const { return ends_.empty(); }
  std::string_view operator[](std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : ends_[index - 1];
    return {bytes_.data() + start, ends_[index] - start};
  }
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

  /// All the strings, with nothing between them.
  std::string_view bytes() const { return {bytes_.data(), empty() ? 0 : ends_.back()}; }
  /// Where each string ends in bytes().
  std::span<const std::uint64_t> ends() const { return ends_; }

  bool operator==(const Strings& other) const {
    return ends_ == other.ends_ && bytes() == other.bytes();
  }

 private:
  void grow(std::size_t bytes);

  Buffer<char> bytes_;
  Buffer<std::uint64_t> ends_;
};

/// The strings at the given places, in the given order.
template <class Places>
Strings select_strings(const Strings& strings, const Places& places) {
  constexpr std::size_t ahead = 16;
  Strings selected;
  selected.reserve(places.size(), strings.bytes().size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (i + (2 * ahead) < places.size()) {
      __builtin_prefetch(&strings.ends()[places[i + (2 * ahead)]]);
      __builtin_prefetch(strings[places[i + ahead]].data());
    }
    selected.add(strings[places[i]]);
  }
  return selected;
}

}  // namespace bowline
