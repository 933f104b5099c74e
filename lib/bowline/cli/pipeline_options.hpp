#pragma once

#include <string_view>

#include "bowline/cli/arguments.hpp"
#include "bowline/core/registry.hpp"
#include "bowline/core/vectorizer.hpp"

namespace bowline::cli {

/// `--tokenizer`, `--weighting`, `--scorer`, `--min-df`, `--max-df`, `--max-terms` and `--order`.
/// A command adapts the group to its needs:
///
///     pipeline_options().with_default("weighting", "count").without({"scorer"})
OptionGroup pipeline_options();

/// The pipeline that the options describe. An option that the command lacks has its usual default.
Pipeline read_pipeline(const Arguments& arguments, const Registry& plugins);
/// The same with the given plugins, for a command that chooses them in its own way.
Pipeline read_pipeline(const Arguments& arguments, Chain tokenizer,
                       Configured<Weighting> weighting);

/// `--scorer`, or the command's default for it; failing both, the weighting's own.
Configured<Scorer> read_scorer(const Arguments& arguments, const Registry& plugins,
                               const Weighting& weighting);

/// Throws UsageError if the user gave an option that contradicts a saved pipeline.
/// @param file The model or index that it came from.
void require_same_pipeline(const Arguments& arguments, const Registry& plugins,
                           const Pipeline& saved, std::string_view file);

}  // namespace bowline::cli
