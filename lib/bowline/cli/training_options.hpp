#pragma once

#include <cstddef>

#include "bowline/cli/arguments.hpp"
#include "bowline/learn/classifier.hpp"

namespace bowline::cli {

/// `--method`, `--cost` and `--folds`.
OptionGroup training_options();

Training read_training(const Arguments& arguments);

/// `--folds`. Its default gives way if there are fewer distinct texts than that.
std::size_t read_folds(const Arguments& arguments, const Strings& texts);

}  // namespace bowline::cli
