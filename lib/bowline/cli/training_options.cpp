#include "bowline/cli/training_options.hpp"

#include <algorithm>
#include <set>

namespace bowline::cli {

OptionGroup training_options() {
  return {"Learning from labels",
          {{.name = "method",
            .value = "logistic|svm",
            .help = "Logistic regression, or a linear support vector machine",
            .fallback = "logistic"},
           {.name = "cost",
            .value = "C",
            .help = "How closely to fit the training rows; without it, several are tried on parts "
                    "of those rows"},
           {.name = "folds",
            .value = "N",
            .help = "Test each of N parts on a model of the others",
            .fallback = "5"}}};
}

Training read_training(const Arguments& arguments) {
  Training training{.loss = arguments.choice<Loss>("method"), .seed = arguments.seed()};
  if (arguments.has("cost")) training.cost = arguments.number("cost", 1e-12, 1e12);
  return training;
}

std::size_t read_folds(const Arguments& arguments, const Strings& texts) {
  const std::size_t folds = arguments.integer("folds", 2, 1000);
  if (arguments.has("folds")) return folds;
  std::set<std::string_view> distinct;
  for (std::size_t row = 0; row < texts.size() && distinct.size() < folds; ++row)
    distinct.insert(texts[row]);
  return std::max<std::size_t>(distinct.size(), 2);
}

}  // namespace bowline::cli
