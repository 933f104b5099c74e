#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bowline {

/// One option of a plugin. Parsing, help and the reference page all come from this declaration.
struct Option {
  /// The values that an option takes.
  enum class Type : std::uint8_t { choice, number, integer, text, file };
  /// The lowest and highest number allowed.
  struct Range {
    double min = 0;
    double max = 0;
  };

  /// One of some words. The first is the default.
  static Option choice(std::string name, std::vector<std::string> choices, std::string help);
  static Option number(std::string name, double fallback, Range range, std::string help);
  static Option integer(std::string name, int fallback, Range range, std::string help);
  static Option text(std::string name, std::string fallback, std::string help);
  /// The user names a text file and the plugin gets its contents, which a saved model keeps.
  static Option file(std::string name, std::string help);

  /// The values allowed, for people: "raw|log", "0 to 1", "TEXT" or "FILE".
  std::string allowed() const;
  /// The standard spelling of a value. Throws UsageError if the value is not allowed.
  std::string accept(std::string_view value) const;

  Type type = Type::text;
  std::string name;
  std::string fallback;  ///< The default value.
  std::string help;
  std::vector<std::string> choices;
  Range range;
};

/// A plugin's own entry in the manual.
struct Manual {
  std::string name;          ///< As users type it.
  std::string summary;       ///< What it does, in one line.
  std::string advice;        ///< When to choose it, and what to beware of.
  std::string formula = {};  ///< In plain text; a tokenizer gives an example instead.
  std::vector<Option> options = {};
};

/// The value of each option that a plugin declared, already checked, defaults included.
class Options {
 public:
  /// `values` has an accepted value for each of `declared`, in the same order.
  Options(std::vector<Option> declared, std::vector<std::string> values);

  /// The value of any option; for a file, its contents.
  const std::string& text(std::string_view name) const;
  double number(std::string_view name) const;
  int integer(std::string_view name) const { return static_cast<int>(number(name)); }
  /// A choice as an enum that lists the same choices in the same order.
  template <class Enum>
  Enum choice(std::string_view name) const {
    return static_cast<Enum>(choice_index(name));
  }

 private:
  std::size_t index(std::string_view name) const;
  std::size_t choice_index(std::string_view name) const;

  std::vector<Option> declared_;
  std::vector<std::string> values_;
};

}  // namespace bowline
