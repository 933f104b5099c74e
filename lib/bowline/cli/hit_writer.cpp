#include "bowline/cli/hit_writer.hpp"

#include "bowline/search/trec_run.hpp"

namespace bowline::cli {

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
