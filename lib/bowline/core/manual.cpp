#include "bowline/core/manual.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bowline/core/error.hpp"
#include "bowline/core/number.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {

Option Option::choice(std::string name, std::vector<std::string> choices, std::string help) {
  return {Type::choice, std::move(name), choices.at(0), std::move(help), std::move(choices)};
}

Option Option::number(std::string name, double fallback, Range range, std::string help) {
  return {Type::number, std::move(name), fmt::to_string(fallback), std::move(help), {}, range};
}

Option Option::integer(std::string name, int fallback, Range range, std::string help) {
  return {Type::integer, std::move(name), fmt::to_string(fallback), std::move(help), {}, range};
}

Option Option::text(std::string name, std::string fallback, std::string help) {
  return {Type::text, std::move(name), std::move(fallback), std::move(help)};
}

Option Option::file(std::string name, std::string help) {
  return {Type::file, std::move(name), "", std::move(help)};
}

std::string Option::allowed() const {
  if (type == Type::choice) return fmt::to_string(fmt::join(choices, "|"));
  if (type == Type::text) return "TEXT";
  if (type == Type::file) return "FILE";
  return fmt::format("{} to {}", range.min, range.max);
}

std::string Option::accept(std::string_view value) const {
  if (type == Type::text || type == Type::file) return std::string(value);
  if (type == Type::choice) {
    std::string word = to_lower(value);
    if (std::find(choices.begin(), choices.end(), word) != choices.end()) return word;
    throw unknown_name(name, value, choices);
  }
  const auto amount = parse_number(value);
  if (!amount || *amount < range.min || *amount > range.max ||
      (type == Type::integer && *amount != std::floor(*amount))) {
    throw UsageError(fmt::format("{} cannot be '{}'; give a {}number from {}", name, value,
                                 type == Type::integer ? "whole " : "", allowed()));
  }
  return fmt::to_string(*amount);
}

Options::Options(std::vector<Option> declared, std::vector<std::string> values)
    : declared_(std::move(declared)), values_(std::move(values)) {}

const std::string& Options::text(std::string_view name) const { return values_[index(name)]; }

double Options::number(std::string_view name) const { return parse_number(text(name)).value(); }

std::size_t Options::index(std::string_view name) const {
  for (std::size_t i = 0; i < declared_.size(); ++i) {
    if (declared_[i].name == name) return i;
  }
  throw Error(fmt::format("a plugin reads the option '{}', which its manual lacks", name));
}

std::size_t Options::choice_index(std::string_view name) const {
  const std::vector<std::string>& choices = declared_[index(name)].choices;
  return std::find(choices.begin(), choices.end(), text(name)) - choices.begin();
}

}  // namespace bowline
