#pragma once

#include "bowline/cli/arguments.hpp"
#include "bowline/learn/classifier.hpp"

namespace bowline::cli {

/// The second job of `classify`: writes a label for each document of the inputs, in flat memory.
void write_predictions(const Classifier& classifier, const Arguments& arguments);

}  // namespace bowline::cli
