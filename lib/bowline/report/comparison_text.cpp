#include "bowline/report/comparison_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "bowline/core/phrases.hpp"

namespace bowline {
namespace {

/// Without the two stages that a chain starts with anyway, so that names fit a chart.
std::string tokenizer_of(const Result& result) {
  constexpr std::string_view implied = "words,lowercase,";
  const std::string label = result.method.encoder.pipeline().tokenizer.label();
  return label.starts_with(implied) ? label.substr(implied.size()) : label;
}

std::string weighting_of(const Result& result) {
  const Encoder& encoder = result.method.encoder;
  return encoder.pipeline().weighting.label + (encoder.is_dense() ? " embedding" : "");
}

bool has_own_scorer(const Result& result) {
  return result.method.scorer.label == result.method.encoder.default_scorer();
}

template <class Condition>
std::size_t count_results(const Comparison& comparison, Condition condition) {
  return std::count_if(comparison.results.begin(), comparison.results.end(), condition);
}

/// The columns that say which method a row is about.
Grid method_grid(const Comparison& comparison) {
  const bool has_scorer = comparison.task != Task::classifier;
  Grid grid{.columns = {"tokenizer", "weighting"}};
  if (has_scorer) grid.columns.emplace_back("scorer");
  for (const Result& result : comparison.results) {
    grid.rows.push_back({tokenizer_of(result), weighting_of(result)});
    if (has_scorer) grid.rows.back().emplace_back(std::string(result.method.scorer.label));
  }
  return grid;
}

std::string against_best(const Result& result, const Result& best) {
  if (!result.p_value) return "best";
  if (result.metrics[0] == best.metrics[0]) return "tied";
  const std::string p =
      *result.p_value < 0.001 ? "p < 0.001" : fmt::format("p = {:.3f}", *result.p_value);
  return fmt::format("{}, {}", result.is_worse() ? "worse" : "may be luck", p);
}

void add_metric(Grid& grid, const Comparison& comparison, std::size_t metric) {
  grid.columns.emplace_back(comparison.metrics[metric].title, Shown::always, 4);
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    grid.rows[row].emplace_back(comparison.results[row].metrics[metric]);
  }
}

/// The metric that ranks the methods, with its interval and its test.
Grid ranking_grid(const Comparison& comparison) {
  Grid grid = method_grid(comparison);
  add_metric(grid, comparison, 0);
  grid.columns.insert(grid.columns.end(), {"95% interval", "against the best"});
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    const Result& result = comparison.results[row];
    grid.rows[row].emplace_back(
        fmt::format("{:.3f} to {:.3f}", result.interval.low, result.interval.high));
    grid.rows[row].emplace_back(against_best(result, comparison.results[0]));
  }
  return grid;
}

Grid with_lesser_metrics(Grid grid, const Comparison& comparison) {
  for (std::size_t metric = 1; metric < comparison.metrics.size(); ++metric)
    add_metric(grid, comparison, metric);
  return grid;
}

std::string about_the_others(const Comparison& comparison) {
  const std::size_t others = comparison.results.size() - 1;
  const std::size_t worse = count_results(comparison, std::mem_fn(&Result::is_worse));
  const std::string_view items = comparison.task == Task::search ? "queries" : "documents";
  if (others == 0) return "It is the only method that was tried.";
  if (!comparison.rival) return fmt::format("The methods score the same on all the {}.", items);
  if (worse == others) return "Its lead over every other method is more than luck.";
  if (worse == 0) {
    return fmt::format("That may be only luck: these {} cannot show that any other is worse.",
                       items);
  }
  std::vector<std::string> close;
  for (const Result& result : comparison.results) {
    if (result.p_value && !result.is_worse() && close.size() < 3) {
      close.push_back(name_in(comparison, result));
    }
  }
  if (others - worse > close.size()) {
    close.push_back(fmt::format("and {} more", others - worse - close.size()));
  }
  return fmt::format("It beats {} of the other {} by more than luck. The rest may be as good: {}.",
                     worse, others, fmt::join(close, "; "));
}

}  // namespace

std::string name_in(const Comparison& comparison, const Result& result) {
  const auto has_other_tokenizer = [&](const Result& other) {
    return tokenizer_of(other) != tokenizer_of(result);
  };
  std::string name = weighting_of(result);
  if (count_results(comparison, has_other_tokenizer) > 0) name += " on " + tokenizer_of(result);
  if (count_results(comparison, has_own_scorer) < comparison.results.size()) {
    name += " by " + result.method.scorer.label;
  }
  return name;
}

std::string summary(const Comparison& comparison) {
  const std::string subject = fmt::format("{} on {}", counted(comparison.results.size(), "method"),
                                          counted(comparison.documents, "document"));
  if (comparison.task == Task::search) {
    return fmt::format("{}, judged by {}.", subject,
                       counted(comparison.results[0].scores.size(), "query", "queries"));
  }
  return fmt::format("{}, judged in {} folds by how well {} their labels.", subject,
                     comparison.folds,
                     comparison.task == Task::classifier ? "a linear classifier predicts"
                                                         : "their nearest neighbours predict");
}

std::string verdict(const Comparison& comparison) {
  const Result& best = comparison.results[0];
  std::string text =
      fmt::format("The highest {} is {:.4f}, from {}. {}", comparison.metrics[0].title,
                  best.metrics[0], name_in(comparison, best), about_the_others(comparison));
  if (comparison.baseline) {
    text += fmt::format(
        " Always answering with the commonest label scores {:.4f}{}.", *comparison.baseline,
        best.interval.low <= *comparison.baseline ? ", so no method has clearly learnt anything"
                                                  : "");
  }
  return text;
}

Table Grid::table() const {
  Table result(columns);
  for (const std::vector<Cell>& row : rows) result.add(row);
  return result;
}

Grid quality_grid(const Comparison& comparison) {
  return with_lesser_metrics(ranking_grid(comparison), comparison);
}

std::string quality_text(const Comparison& comparison, Screen screen) {
  const Table whole = quality_grid(comparison).table();
  const std::string unwrapped = whole.text({});
  if (screen.width == 0 ||
      display_width(unwrapped.substr(0, unwrapped.find('\n'))) <= screen.width) {
    return whole.text(screen);
  }
  return ranking_grid(comparison).table().text(screen) + '\n' +
         with_lesser_metrics(method_grid(comparison), comparison).table().text(screen);
}

Grid expense_grid(const Comparison& comparison) {
  const bool any_dense =
      count_results(comparison, [](const Result& it) { return it.coverage.has_value(); }) > 0;
  Grid grid = method_grid(comparison);
  grid.columns.insert(grid.columns.end(), {{"seconds", Shown::always, 3},
                                           {"MB/s", Shown::always, 1},
                                           "terms",
                                           {"memory MB", Shown::always, 2}});
  if (any_dense) grid.columns.emplace_back("known words %", Shown::always, 1);
  for (std::size_t number = 0; number < grid.rows.size(); ++number) {
    const Result& result = comparison.results[number];
    const Expense& expense = result.expense;
    std::vector<Cell>& row = grid.rows[number];
    row.insert(row.end(), {expense.seconds, expense.megabytes_per_second, expense.terms,
                           static_cast<double>(expense.bytes) / 1e6});
    if (any_dense) row.push_back(result.coverage ? Cell(100 * result.coverage->share()) : Cell());
  }
  return grid;
}

std::vector<std::string> winning_options(const Comparison& comparison, std::string_view embedding) {
  const Method& best = comparison.results[0].method;
  const Pipeline& pipeline = best.encoder.pipeline();
  std::vector<std::string> words;
  const auto add = [&](std::string_view option, std::string_view value) {
    words.emplace_back(option);
    words.emplace_back(value);
  };
  add("--tokenizer", pipeline.tokenizer.label());
  add("--weighting", pipeline.weighting.label);
  if (comparison.task != Task::classifier) add("--scorer", best.scorer.label);
  if (best.encoder.is_dense()) add("--embedding", embedding);
  const Pruning& pruning = pipeline.pruning;
  if (pruning.min_df) add("--min-df", pruning.min_df->text());
  if (pruning.max_df) add("--max-df", pruning.max_df->text());
  if (pruning.max_terms) add("--max-terms", std::to_string(*pruning.max_terms));
  return words;
}

std::string shell_line(const std::vector<std::string>& words) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_";
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    // zsh would expand a leading equals sign.
    if (!word.empty() && word[0] != '=' && word.find_first_not_of(harmless) == std::string::npos) {
      line += word;
      continue;
    }
    // Within single quotes all is text. A quote itself must go between two quoted parts.
    line += '\'';
    for (const char byte : word)
      line += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
    line += '\'';
  }
  return line;
}

}  // namespace bowline
