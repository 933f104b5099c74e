#include "bowline/cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <cmath>
#include <stdexcept>

#include "bowline/core/error.hpp"
#include "bowline/core/number.hpp"

namespace bowline::cli {

namespace po = boost::program_options;

namespace {

OptionSpec& option_in(OptionGroup& group, std::string_view name) {
  for (OptionSpec& option : group.options) {
    if (option.name == name) return option;
  }
  throw std::logic_error(fmt::format("the group has no option --{}", name));
}

UsageError missing_value(const OptionSpec& option) {
  return UsageError(fmt::format("--{0} needs a value: --{0} {1}", option.name, option.value));
}

/// Splits a command line into options with their values, unknown options, and other words.
std::vector<po::option> split(const std::vector<const OptionSpec*>& options,
                              const std::vector<std::string>& words) {
  po::options_description description;
  for (const OptionSpec* option : options) {
    const std::string names =
        option->letter == 0 ? option->name : option->name + ',' + option->letter;
    description.add_options()(names.c_str(), new po::untyped_value(option->value.empty()));
  }
  // With guessing, a new option could change the meaning of an old script.
  const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  try {
    po::command_line_parser parser(words);
    return parser.options(description).style(style).allow_unregistered().run().options;
  } catch (const po::invalid_command_line_syntax& error) {
    const bool is_extra = error.kind() == po::invalid_syntax::extra_parameter;
    throw UsageError(error.get_option_name() + (is_extra ? " takes no value" : " needs a value"));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

UsageError unknown_option(const po::option& given, const std::vector<const OptionSpec*>& options) {
  const std::string word =
      given.original_tokens.empty() ? given.string_key : given.original_tokens.front();
  std::vector<std::string> names;
  names.reserve(options.size());
  for (const OptionSpec* option : options) names.push_back("--" + option->name);
  return unknown_name("option", word.substr(0, word.find('=')), names);
}

void check_choice(const OptionSpec& option, const std::string& value) {
  const std::vector<std::string> choices = option.choices();
  if (!choices.empty() && std::find(choices.begin(), choices.end(), value) == choices.end()) {
    throw unknown_name("--" + option.name + " value", value, choices);
  }
}

std::string range_text(double min, double max) {
  const bool has_min = min > std::numeric_limits<double>::lowest();
  const bool has_max = max < std::numeric_limits<double>::max();
  if (has_min && has_max) return fmt::format(" from {} to {}", min, max);
  if (has_min) return fmt::format(" of at least {}", min);
  return has_max ? fmt::format(" of at most {}", max) : "";
}

}  // namespace

std::vector<std::string> OptionSpec::choices() const {
  std::vector<std::string> words;
  if (value.find('|') == std::string::npos) return words;
  for (std::size_t start = 0; start <= value.size(); start += words.back().size() + 1) {
    words.push_back(value.substr(start, value.find('|', start) - start));
  }
  return words;
}

OptionGroup OptionGroup::with_default(std::string_view name, std::string fallback) const {
  OptionGroup group = *this;
  option_in(group, name).fallback = std::move(fallback);
  return group;
}

OptionGroup OptionGroup::with_repeatable(std::string_view name) const {
  OptionGroup group = *this;
  option_in(group, name).repeatable = true;
  return group;
}

OptionGroup OptionGroup::without(const std::vector<std::string_view>& names) const {
  OptionGroup group = *this;
  for (const std::string_view name : names) {
    group.options.erase(group.options.begin() + (&option_in(group, name) - group.options.data()));
  }
  return group;
}

Arguments::Arguments(const std::vector<OptionGroup>& groups,
                     const std::vector<std::string>& words) {
  std::vector<const OptionSpec*> options;
  for (const OptionGroup& group : groups) {
    for (const OptionSpec& option : group.options) {
      if (find(option.name) != nullptr) throw std::logic_error("two options are --" + option.name);
      entries_.push_back({option, {}});
      options.push_back(&option);
    }
  }
  for (const po::option& given : split(options, words)) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    if (given.position_key >= 0) {
      inputs_.push_back(given.original_tokens.front());
      continue;
    }
    const Entry* known = given.unregistered ? nullptr : entry(given.string_key);
    if (known == nullptr) throw unknown_option(given, options);
    auto& [option, values] = entries_[known - entries_.data()];
    // A value may start with dashes, but in "--label --id 2" one has been forgotten.
    if (given.original_tokens.size() > 1 && value.starts_with("--") &&
        find(value.substr(2)) != nullptr) {
      throw missing_value(option);
    }
    if (!values.empty() && !option.repeatable && !option.value.empty()) {
      throw UsageError(fmt::format("--{} is given twice; give it once", option.name));
    }
    check_choice(option, value);
    values.push_back(value);
  }
}

const Arguments::Entry* Arguments::entry(std::string_view name) const {
  for (const Entry& candidate : entries_) {
    if (candidate.option.name == name) return &candidate;
  }
  return nullptr;
}

bool Arguments::has(std::string_view name) const {
  const Entry* found = entry(name);
  return found != nullptr && !found->values.empty();
}

const OptionSpec* Arguments::find(std::string_view name) const {
  const Entry* found = entry(name);
  return found == nullptr ? nullptr : &found->option;
}

const std::string& Arguments::text(std::string_view name) const {
  const Entry* found = entry(name);
  if (found == nullptr) throw std::logic_error(fmt::format("the command has no --{}", name));
  const auto& [option, values] = *found;
  if (!values.empty()) return values.back();
  if (!option.fallback.empty()) return option.fallback;
  const std::string spelling =
      option.letter == 0 ? "--" + option.name : std::string{'-', option.letter};
  throw UsageError(fmt::format("{} {} is needed: {}", spelling, option.value, option.help));
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  const Entry* found = entry(name);
  if (found == nullptr) return {};
  if (found->values.empty() && !found->option.fallback.empty()) return {found->option.fallback};
  return found->values;
}

std::size_t Arguments::integer(std::string_view name, std::size_t min, std::size_t max) const {
  const std::optional<double> value = parse_number(text(name));
  max = std::min(max, std::size_t{1} << 53);  // Up to here, a double is exact.
  if (!value || *value != std::floor(*value) || *value < static_cast<double>(min) ||
      *value > static_cast<double>(max)) {
    throw UsageError(fmt::format("--{} needs a whole number from {} to {}, not '{}'", name, min,
                                 max, text(name)));
  }
  return static_cast<std::size_t>(*value);
}

double Arguments::number(std::string_view name, double min, double max) const {
  const std::optional<double> value = parse_number(text(name));
  if (!value || *value < min || *value > max) {
    throw UsageError(
        fmt::format("--{} needs a number{}, not '{}'", name, range_text(min, max), text(name)));
  }
  return *value;
}

std::size_t Arguments::choice_index(std::string_view name) const {
  const std::string& value = text(name);
  const std::vector<std::string> choices = find(name)->choices();
  return std::find(choices.begin(), choices.end(), value) - choices.begin();
}

std::uint32_t Arguments::seed() const {
  return integer("seed", 0, std::numeric_limits<std::uint32_t>::max());
}

void Arguments::forbid(const std::vector<std::string_view>& names, std::string_view when) const {
  for (const std::string_view name : names) {
    if (has(name)) throw UsageError(fmt::format("--{} cannot be used {}", name, when));
  }
}

}  // namespace bowline::cli
