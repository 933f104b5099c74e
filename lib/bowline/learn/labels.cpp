#include "bowline/learn/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bowline/core/error.hpp"
#include "bowline/core/number.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {

NumberedLabels::NumberedLabels(const Strings& labels) {
  std::map<std::string_view, LabelId> ids;
  for (const std::string_view label : labels) ids.try_emplace(label);
  for (auto& [name, id] : ids) {
    id = static_cast<LabelId>(names.size());
    names.add(name);
  }
  sizes.resize(names.size());
  for (const std::string_view label : labels) ++sizes[of_row.emplace_back(ids[label])];
}

LabelId NumberedLabels::commonest() const {
  return static_cast<LabelId>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
}

void require_learnable(const NumberedLabels& labels) {
  const Strings& names = labels.names;
  if (names.empty() || names[0].empty()) {
    throw Error("every document to learn from needs a label; name their column with --label");
  }
  if (names.size() == 1) {
    throw Error(fmt::format(
        "every document to learn from has the label {}, and a classifier needs two labels or more; "
        "check --label, or add documents with another label",
        quoted_list(names)));
  }
  if (names.size() > max_labels) {
    throw Error(fmt::format(
        "there are {} different labels ({}), and the limit is {}; check that --label names a "
        "column of categories",
        names.size(), quoted_list(names), max_labels));
  }
}

std::vector<std::string> label_warnings(const NumberedLabels& labels, std::size_t folds) {
  std::vector<std::string> warnings;
  std::map<std::string, std::string_view> spellings;
  Strings rare;
  for (std::size_t label = 0; label < labels.names.size(); ++label) {
    const std::string_view name = labels.names[label];
    if (labels.sizes[label] < folds) rare.add(name);
    const std::optional<double> number = parse_number(name);
    const auto [earlier, is_new] =
        spellings.emplace(number ? fmt::to_string(*number) : to_lower(name), name);
    if (!is_new && warnings.empty()) {
      warnings.push_back(
          fmt::format("{} and {} count as different labels. If they are one, spell them the same.",
                      in_quotes(earlier->second), in_quotes(name)));
    }
  }
  if (!rare.empty()) {
    warnings.push_back(fmt::format(
        "These labels have fewer documents than the {} folds, so their scores say little: {}.",
        folds, quoted_list(rare)));
  }
  return warnings;
}

}  // namespace bowline
