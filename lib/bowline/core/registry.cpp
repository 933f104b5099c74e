#include "bowline/core/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "bowline/core/choice.hpp"
#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {
namespace {

/// The value of each option in the manual: the one chosen, or else its default.
std::vector<std::string> values_for(const Manual& manual, const Choice& choice) {
  std::vector<std::string> names;
  std::vector<std::string> values;
  for (const Option& option : manual.options) {
    names.push_back(option.name);
    values.push_back(option.fallback);
  }
  std::vector<bool> given(names.size());
  for (const auto& [name, value] : choice.settings) {
    const std::size_t index = std::find(names.begin(), names.end(), name) - names.begin();
    if (index == names.size()) throw unknown_name("option", name, names);
    if (given[index]) throw UsageError(fmt::format("{} is given twice", name));
    given[index] = true;
    values[index] = manual.options[index].accept(value);
  }
  return values;
}

template <class Interface>
Configured<Interface> only(std::vector<Configured<Interface>> plugins, Kind kind) {
  if (plugins.size() > 1) {
    throw UsageError(fmt::format(
        "name one {}, with colons before its options; only a tokenizer has commas", name_of(kind)));
  }
  return std::move(plugins[0]);
}

}  // namespace

std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, 3> names = {"tokenizer", "weighting", "scorer"};
  return names.at(static_cast<std::size_t>(kind));
}

void Registry::add(Entry entry) {
  const std::string& name = entry.manual.name;
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
    throw Error(fmt::format("a plugin cannot be named '{}'; use a to z, digits, - and _", name));
  }
  const auto key = [](const Entry& e) { return std::tie(e.kind, e.manual.name); };
  const auto place = std::find_if(entries_.begin(), entries_.end(),
                                  [&](const Entry& other) { return key(other) >= key(entry); });
  if (place != entries_.end() && key(*place) == key(entry)) {
    throw Error(fmt::format("there is already a {} named '{}'", name_of(entry.kind), name));
  }
  entries_.insert(place, std::move(entry));
}

std::vector<Manual> Registry::manuals(Kind kind) const {
  std::vector<Manual> found;
  for (const Entry& entry : entries_) {
    if (entry.kind == kind) found.push_back(entry.manual);
  }
  return found;
}

const Registry::Entry& Registry::find(Kind kind, const std::string& name, Spelling spelling) const {
  std::vector<std::string> known;
  for (const Entry& entry : entries_) {
    if (entry.kind != kind) continue;
    if (entry.manual.name == name) return entry;
    known.push_back(entry.manual.name);
  }
  if (spelling == Spelling::saved) {
    throw Error(fmt::format("it needs the {} plugin '{}'; load that with --plugin FILE",
                            name_of(kind), name));
  }
  for (const Entry& entry : entries_) {
    if (entry.manual.name != name) continue;
    throw UsageError(fmt::format("'{0}' is not a {1}; write --{2} {0}", name, name_of(kind),
                                 name_of(entry.kind)));
  }
  throw unknown_name(name_of(kind), name, known);
}

template <class Interface>
Configured<Interface> Registry::make(const Entry& entry, const Choice& choice,
                                     Spelling spelling) const {
  const Manual& manual = entry.manual;
  std::vector<std::string> values = values_for(manual, choice);
  Choice brief{manual.name};
  Choice complete{manual.name};
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Option& option = manual.options[i];
    const bool has_file = option.type == Option::Type::file && !values[i].empty();
    if (values[i] != option.fallback) {
      brief.settings.push_back(
          {option.name, has_file && spelling == Spelling::saved ? "<saved>" : values[i]});
    }
    if (has_file && spelling == Spelling::typed) {
      const std::string path = std::exchange(values[i], read_file_(values[i]));
      if (trim(values[i]).empty()) throw Error(fmt::format("{}: the file is empty", path));
    }
    complete.settings.push_back({option.name, values[i]});
  }
  const auto plugin = entry.construct(Options(manual.options, std::move(values)));
  return {std::static_pointer_cast<const Interface>(plugin), manual.name, to_string(brief),
          to_string(complete)};
}

template <class Interface>
std::vector<Configured<Interface>> Registry::make_all(Kind kind, std::string_view choices,
                                                      Spelling spelling) const {
  std::vector<Configured<Interface>> plugins;
  for (const Choice& choice : parse_choices(choices)) {
    const Entry& entry = find(kind, choice.name, spelling);
    try {
      plugins.push_back(make<Interface>(entry, choice, spelling));
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("{} '{}': {}", name_of(kind), choice.name, error.what()));
    }
  }
  return plugins;
}

Chain Registry::tokenizer(std::string_view choice, Spelling spelling) const {
  auto stages = make_all<Tokenizer>(Kind::tokenizer, choice, spelling);
  const auto lacks = [&](auto test) { return std::none_of(stages.begin(), stages.end(), test); };
  if (lacks([](const Chain::Stage& stage) { return stage->traits().scope == Scope::text; })) {
    const bool add_lowercase =
        lacks([](const Chain::Stage& stage) { return stage.name == "lowercase"; });
    const auto start =
        make_all<Tokenizer>(Kind::tokenizer, add_lowercase ? "words,lowercase" : "words", spelling);
    stages.insert(stages.begin(), start.begin(), start.end());
  }
  return Chain(std::move(stages));
}

Configured<Weighting> Registry::weighting(std::string_view choice, Spelling spelling) const {
  return only(make_all<Weighting>(Kind::weighting, choice, spelling), Kind::weighting);
}

Configured<Scorer> Registry::scorer(std::string_view choice, Spelling spelling) const {
  return only(make_all<Scorer>(Kind::scorer, choice, spelling), Kind::scorer);
}

}  // namespace bowline
