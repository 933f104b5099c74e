#pragma once

/// @file
/// The phrases that messages are made of.

#include <cstddef>
#include <string>
#include <string_view>

namespace bowline {

/// A count for people, with its noun: "1 document", "126,236 documents".
/// @param plural Needed only if it is not the noun and an s.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

/// The start of some UTF-8, in single quotes.
std::string in_quotes(std::string_view text);

/// The first few names in quotes, and how many more there are.
template <class Names>
std::string quoted_list(const Names& names, std::size_t most = 5) {
  std::string list;
  std::size_t shown = 0;
  for (const std::string_view name : names) {
    if (shown == most) return list + " and " + std::to_string(names.size() - shown) + " more";
    list += (shown++ == 0 ? "" : ", ") + in_quotes(name);
  }
  return list;
}

}  // namespace bowline
