#include "bowline/learn/splits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "bowline/core/error.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/core/random.hpp"
#include "bowline/learn/labels.hpp"

namespace bowline {
namespace {

/// For each text, the first row that has it.
std::vector<std::size_t> first_copies(const Strings& texts) {
  std::unordered_map<std::string_view, std::size_t> rows(texts.size());
  std::vector<std::size_t> original;
  for (const std::string_view text : texts)
    original.push_back(rows.try_emplace(text, original.size()).first->second);
  return original;
}

}  // namespace

std::vector<std::size_t> rows_between(std::size_t first, std::size_t last) {
  std::vector<std::size_t> rows(last - first);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

Split holdout(std::size_t rows, std::size_t test_rows, std::uint32_t seed) {
  if (test_rows == 0 || test_rows >= rows) {
    throw UsageError(
        fmt::format("holding out {} of {} documents leaves none to {}; change --holdout", test_rows,
                    rows, test_rows == 0 ? "test" : "learn from"));
  }
  const std::vector<std::size_t> shuffled = Random(seed).permutation(rows);
  const auto cut = shuffled.begin() + static_cast<std::ptrdiff_t>(test_rows);
  return {.training = {cut, shuffled.end()}, .test = {shuffled.begin(), cut}};
}

std::vector<Split> stratified_folds(const Strings& labels, std::size_t folds, std::uint32_t seed,
                                    const Strings& texts) {
  const std::vector<std::size_t> original =
      texts.empty() ? rows_between(0, labels.size()) : first_copies(texts);
  // Shuffle, gather each label's rows, and deal them out like cards.
  std::vector<std::size_t> deck = Random(seed).permutation(labels.size());
  std::erase_if(deck, [&](std::size_t row) { return original[row] != row; });
  if (folds < 2 || folds > deck.size()) {
    throw Error(fmt::format("{} cannot be cut into {} folds; add documents, or lower --folds",
                            counted(deck.size(), "distinct document"), folds));
  }
  const std::vector<LabelId> label_of = NumberedLabels(labels).of_row;
  std::stable_sort(deck.begin(), deck.end(),
                   [&](std::size_t a, std::size_t b) { return label_of[a] < label_of[b]; });
  std::vector<std::size_t> fold_of(labels.size());
  for (std::size_t card = 0; card < deck.size(); ++card) fold_of[deck[card]] = card % folds;

  std::vector<Split> splits(folds);
  for (std::size_t fold = 0; fold < folds; ++fold) {
    for (std::size_t row = 0; row < labels.size(); ++row) {
      (fold_of[original[row]] == fold ? splits[fold].test : splits[fold].training).push_back(row);
    }
  }
  return splits;
}

std::size_t count_copied(const Strings& texts, const Split& split) {
  const std::vector<std::size_t> original = first_copies(texts);
  std::vector<bool> is_learnt(texts.size());
  for (const std::size_t row : split.training) is_learnt[original[row]] = true;
  return std::ranges::count_if(split.test,
                               [&](std::size_t row) { return is_learnt[original[row]]; });
}

void require_testable(const Strings& labels, const std::vector<Split>& splits) {
  const NumberedLabels numbered(labels);
  require_learnable(numbered);
  bool any_can_be_right = false;
  for (const Split& split : splits) {
    std::vector<bool> is_learnt(numbered.names.size());
    for (const std::size_t row : split.training) is_learnt[numbered.of_row[row]] = true;
    for (const std::size_t row : split.test) any_can_be_right |= is_learnt[numbered.of_row[row]];
    if (std::count(is_learnt.begin(), is_learnt.end(), true) > 1) continue;
    Strings missing;
    for (std::size_t label = 0; label < is_learnt.size(); ++label) {
      if (!is_learnt[label]) missing.add(numbered.names[label]);
    }
    throw Error(fmt::format(
        "with the test rows set aside, only one label is left to learn from; add more documents "
        "labelled {}",
        quoted_list(missing)));
  }
  if (!any_can_be_right) {
    throw Error(fmt::format(
        "no test row has a label that a training row has (the labels are {}); check that --label "
        "names a column of categories",
        quoted_list(numbered.names)));
  }
}

}  // namespace bowline
