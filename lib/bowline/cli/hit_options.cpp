#include "bowline/cli/hit_options.hpp"

#include "bowline/cli/pipeline_options.hpp"
#include "bowline/search/trec_run.hpp"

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

HitWriter::HitWriter(Output& output, Catalog catalog, Measure measure, std::vector<Column> more,
                     bool names_query)
    : output_(&output), catalog_(catalog), measure_(measure) {
  if (output.format() == "trec") return;
  more.insert(more.begin(), {{"query", names_query ? Shown::always : Shown::outside_table},
                             "rank",
                             "id",
                             "score",
                             {"file", Shown::outside_table},
                             {"line", Shown::outside_table}});
  if (catalog.labels.size() > 0) more.insert(more.begin() + 6, "label");
  records_.emplace(output.records(std::move(more)));
}

void HitWriter::finish() {
  if (records_) records_->finish();
}

void HitWriter::write_run(std::string_view query, const Hits& hits) {
  run_.clear();
  append_trec_run(run_, query, hits, catalog_.ids, measure_);
  output_->file().write(run_);
}

void HitWriter::start_record(std::string_view query, std::size_t rank, Hit hit) {
  record_.clear();
  record_.emplace_back(query);
  record_.emplace_back(rank);
  record_.emplace_back(catalog_.ids[hit.document]);
  record_.emplace_back(hit.score);
  record_.emplace_back(catalog_.file(hit.document));
  record_.emplace_back(catalog_.lines[hit.document]);
  if (catalog_.labels.size() > 0) record_.emplace_back(catalog_.labels[hit.document]);
}

}  // namespace bowline::cli
