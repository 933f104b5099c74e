#pragma once

#include <functional>
#include <list>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "bowline/core/matrix.hpp"
#include "bowline/core/strings.hpp"
#include "bowline/io/container_format.hpp"
#include "bowline/io/output_file.hpp"

namespace bowline {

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
    add(name, raw_bytes(items));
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
  std::list<std::string> copies_;
};

}  // namespace bowline
