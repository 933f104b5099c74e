#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "bowline/core/strings.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// A sparse vector with the names of its terms. In JSON it is an object. Zeros are left out.
struct TermWeights {
  Vector vector;
  const Strings* terms = nullptr;  ///< The whole vocabulary.
};

/// Text with parts that a table highlights. Other formats carry the text alone.
struct MarkedText {
  /// The bytes from `begin` up to `end`.
  struct Mark {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::string text;
  std::vector<Mark> marks;  ///< Ascending, and apart.
};

/// A JSON value on one line, which JSON Lines carries as it is. report/json.hpp makes them.
struct Json {
  std::string text;
};

/// One value of a record or a table. It keeps a `std::string` that is moved into it, and only views
/// other text, lists and vectors.
struct Cell {
  using Value =
      std::variant<std::monostate, bool, std::int64_t, float, double, std::string_view, std::string,
                   const Strings*, std::span<const float>, TermWeights, MarkedText, Json>;

  /// No value: blank, or null in JSON.
  Cell() = default;
  // NOLINTBEGIN(google-explicit-constructor): so that a record reads as a list of its values.
  template <std::integral Integer>
  Cell(Integer integer) : value(static_cast<std::int64_t>(integer)) {}
  Cell(bool truth) : value(truth) {}
  Cell(float number) : value(number) {}
  Cell(double number) : value(number) {}
  Cell(const char* text) : value(std::string_view(text)) {}
  Cell(std::string_view text) : value(text) {}
  Cell(const std::string& text) : value(std::string_view(text)) {}
  Cell(std::string&& text) : value(std::move(text)) {}
  Cell(const Strings& tokens) : value(&tokens) {}
  Cell(std::span<const float> vector) : value(vector) {}
  Cell(TermWeights weights) : value(weights) {}
  Cell(MarkedText text) : value(std::move(text)) {}
  Cell(Json json) : value(std::move(json)) {}
  // NOLINTEND(google-explicit-constructor)

  Value value;
};

/// The formats that have a column.
enum class Shown : std::uint8_t { always, in_table, outside_table, in_jsonl };

/// The heading of a column, which is also its key in JSON.
struct Column {
  // NOLINTBEGIN(google-explicit-constructor): so that columns read as a list of their names.
  Column(const char* heading) : name(heading) {}
  Column(std::string heading, Shown where = Shown::always, int places = 6)
      : name(std::move(heading)), shown(where), decimals(places) {}
  // NOLINTEND(google-explicit-constructor)

  std::string name;
  Shown shown = Shown::always;
  int decimals = 6;  ///< In a table. Other formats give the shortest digits that read back exactly.
};

}  // namespace bowline
