#include "bowline/cli/hit_options.hpp"

#include "bowline/cli/pipeline_options.hpp"

namespace bowline::cli {

OptionGroup cutoff_options() {
  return {"Hits",
          {{.name = "top", .value = "N", .help = "The most hits for each query", .fallback = "10"},
           {.name = "min-score", .value = "X", .help = "Leave out hits that score less than this"},
           {.name = "max-distance",
            .value = "X",
            .help = "The same for a scorer that is a distance: leave out hits farther than this"}}};
}

Cutoff read_cutoff(const Arguments& arguments, const Configured<Scorer>& scorer) {
  Cutoff cutoff{.top = arguments.integer("top")};
  if (scorer->traits().measure == Measure::similarity) {
    arguments.forbid({"max-distance"},
                     "with " + scorer.name + ", where higher is better; use --min-score");
    if (arguments.has("min-score")) cutoff.worst_score = arguments.number("min-score");
  } else {
    arguments.forbid({"min-score"},
                     "with " + scorer.name + ", where lower is better; use --max-distance");
    if (arguments.has("max-distance")) cutoff.worst_score = arguments.number("max-distance", 0);
  }
  return cutoff;
}

OptionGroup search_pipeline_options() {
  OptionGroup group = pipeline_options().with_default("weighting", "bm25");
  for (OptionSpec& option : group.options) {
    if (option.name != "weighting") continue;
    option.help += "; with --embedding, or a scorer other than dot, the default becomes tfidf";
  }
  return group;
}

}  // namespace bowline::cli
