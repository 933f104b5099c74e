#pragma once

#include "bowline/cli/arguments.hpp"
#include "bowline/core/configured.hpp"
#include "bowline/search/scan.hpp"

namespace bowline::cli {

/// `--top`, `--min-score` and `--max-distance`.
OptionGroup cutoff_options();

/// What those options say. Throws UsageError at a threshold that points the wrong way.
Cutoff read_cutoff(const Arguments& arguments, const Configured<Scorer>& scorer);

/// The options of pipeline_options() as `search` and `index` take them, with their own default.
OptionGroup search_pipeline_options();

}  // namespace bowline::cli
