#include "bowline/search/trec_run.hpp"

#include <algorithm>

#include "bowline/io/number_text.hpp"

namespace bowline {
namespace {

std::string_view checked(std::string_view id) {
  if (id.empty() || std::any_of(id.begin(), id.end(), [](unsigned char c) { return c <= ' '; })) {
    throw Error("a TREC run cannot hold the id '" + std::string(id) +
                "', as white space separates its fields; choose another --id, or --format tsv");
  }
  return id;
}

}  // namespace

void append_trec_run(std::string& run, std::string_view query, const Hits& hits, StringsView ids,
                     Measure measure) {
  if (hits.empty()) return;
  const std::string start = std::string(checked(query)) + " Q0 ";
  // The ids are scattered over memory; asking for them all at once spares a wait for each.
  for (const Hit& hit : hits) __builtin_prefetch(ids[hit.document].data());
  std::int64_t rank = 0;
  for (const auto [document, score] : hits) {
    run.append(start).append(checked(ids[document])) += ' ';
    append_number(run, ++rank);
    run += ' ';
    append_number(run, measure == Measure::similarity ? score : 0 - score);
    run += " bowline\n";
  }
}

}  // namespace bowline
