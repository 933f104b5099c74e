#include "bowline/core/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "bowline/core/unicode.hpp"

namespace bowline {
namespace {

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn a into b.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({replaced, above[j] + 1, row[j - 1] + 1});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

UsageError unknown_name(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known) {
  constexpr std::size_t longest_name = 64;
  const std::string typed = to_lower(name.substr(0, longest_name));
  std::string advice = known.empty() ? "there are none to choose from"
                                     : fmt::format("choose from {}", fmt::join(known, ", "));
  std::size_t nearest = 2 + (typed.size() / 4);
  for (const std::string& candidate : known) {
    const bool shares_start = std::min(typed.size(), candidate.size()) >= 3 &&
                              (candidate.starts_with(typed) || typed.starts_with(candidate));
    std::size_t distance = edit_distance(typed, candidate);
    if (shares_start) distance = std::min<std::size_t>(distance, 1);
    if (distance < nearest) {
      nearest = distance;
      advice = fmt::format("did you mean '{}'?", candidate);
    }
  }
  return UsageError{fmt::format("unknown {} '{}'; {}", what, name, advice)};
}

}  // namespace bowline
