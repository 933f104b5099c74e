#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bowline {

/// The ways in which a file can hold documents.
enum class InputFormat : std::uint8_t { lines, table, json };

/// The cells of one row of a table.
using Cells = std::span<const std::string_view>;

/// The keys that hold a document's id if none is named.
inline constexpr std::array usual_id_names = {"_id", "id"};

/// How to read a corpus. What is left unset is worked out from each file's name and opening rows.
struct ReadOptions {
  /// As `delimiter` or `quote`: the table has no such character.
  static constexpr char none = '\n';

  // Columns, each by its name or its number from 1; or keys of JSON objects.
  std::vector<std::string> text = {};  ///< Several are joined by a space.
  std::string label = {};
  std::string id = {};
  /// Whether a table must have a text column, as a corpus's does. `text` then defaults to "text".
  bool needs_text = false;
  /// Whether a document without a label is an error. `label` then defaults to "label".
  bool needs_labels = false;
  /// Whether the ids must match those of another file. A table's `id` then defaults as JSON's does.
  bool needs_ids = false;

  std::optional<InputFormat> format = {};
  std::optional<bool> header = {};
  std::optional<char> delimiter = {};
  std::optional<char> quote = {};
  std::string encoding = {};  ///< As TextReader takes it.

  /// What messages put before "text" or "header" to name those options: "--query-" for queries.
  std::string option_prefix = "--";

  // These are called one at a time, on whichever thread is reading.

  /// Hears of whatever was passed over, such as blank lines, in one sentence.
  std::function<void(const std::string& note)> on_note = {};
  /// Hears after each batch how many bytes have been read. The total is 0 if it is not known.
  std::function<void(std::uint64_t bytes, std::uint64_t total)> on_progress = {};
  /// Sees the whole row behind each document that comes from a table, with the table's header,
  /// which is empty if it has none.
  std::function<void(const std::vector<std::string>& header, Cells row)> on_row = {};

  /// An option such as "text", "label" or "delimiter", as messages name it.
  std::string option_for(std::string_view role) const {
    return (role == "label" ? "--" : option_prefix) + std::string(role);
  }
  /// Passes a note to `on_note`, if that is set.
  void note(const std::string& message) const {
    if (on_note) on_note(message);
  }
};

}  // namespace bowline
