#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace bowline::cli {

/// One command-line option. Parsing, help, the man page and completion all come from this.
///
///     {.name = "top", .value = "N", .help = "The most hits to show", .fallback = "10"}
struct OptionSpec {
  std::string name;  ///< Without its dashes.
  /// What follows the name: nothing for a switch, choices such as "sorted|first-seen" (which are
  /// checked), or a word such as "N". "FILE" is a file that is read, unless `is_output` is set.
  std::string value = {};
  std::string help = {};      ///< A phrase with a capital and no full stop, without the default.
  std::string fallback = {};  ///< The default value, if there is one.
  char letter = 0;            ///< The short form: 'q' for `-q`.
  bool repeatable = false;
  bool is_output = false;  ///< The value names a file that is written.

  /// The words between the bars of `value`, or none if it has no bar.
  std::vector<std::string> choices() const;
};

/// Options that share a heading in the help.
struct OptionGroup {
  std::string title;
  std::vector<OptionSpec> options;

  /// The same group with another default for one of its options.
  OptionGroup with_default(std::string_view name, std::string fallback) const;
  /// The same group with one of its options allowed more than once.
  OptionGroup with_repeatable(std::string_view name) const;
  /// The same group less some of its options.
  OptionGroup without(const std::vector<std::string_view>& names) const;
};

/// A parsed command line. Options are named without their dashes. A getter throws UsageError, which
/// names the option, if its value is unsuitable, or is missing and has no default.
class Arguments {
 public:
  /// Throws UsageError at an unknown, repeated or incomplete option, or a value that is no choice.
  Arguments(const std::vector<OptionGroup>& groups, const std::vector<std::string>& words);

  /// The words that belong to no option, in order.
  const std::vector<std::string>& inputs() const { return inputs_; }

  /// Whether the user gave the option or switch. False for one that the command does not have.
  bool has(std::string_view name) const;
  /// The declaration of an option, or null if the command does not have it.
  const OptionSpec* find(std::string_view name) const;

  const std::string& text(std::string_view name) const;
  /// Each value of a repeatable option. If it was not given: its default, or nothing.
  std::vector<std::string> texts(std::string_view name) const;
  /// A whole number from `min` to `max`.
  std::size_t integer(std::string_view name, std::size_t min = 1,
                      std::size_t max = std::numeric_limits<std::int32_t>::max()) const;
  /// A finite number from `min` to `max`.
  double number(std::string_view name, double min = std::numeric_limits<double>::lowest(),
                double max = std::numeric_limits<double>::max()) const;
  /// A choice as an enum that lists the same choices in the same order.
  template <class Enum>
  Enum choice(std::string_view name) const {
    return static_cast<Enum>(choice_index(name));
  }
  /// The value of `--seed`, which every command has.
  std::uint32_t seed() const;

  /// Throws UsageError if the user gave any of these: "--NAME cannot be used " and then `when`,
  /// such as "with --model, which has its own".
  void forbid(const std::vector<std::string_view>& names, std::string_view when) const;

 private:
  struct Entry {
    OptionSpec option;
    std::vector<std::string> values;
  };

  const Entry* entry(std::string_view name) const;
  std::size_t choice_index(std::string_view name) const;

  std::vector<Entry> entries_;
  std::vector<std::string> inputs_;
};

}  // namespace bowline::cli
