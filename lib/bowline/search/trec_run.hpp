#pragma once

#include <string>
#include <string_view>

#include "bowline/io/container.hpp"
#include "bowline/search/scan.hpp"

namespace bowline {

/// Adds one query's hits to a TREC run, a line each: `query Q0 id rank score bowline`.
/// Its readers take a higher score for a better one, so a distance is negated.
/// Throws Error at an id that is empty or has white space, which the format cannot hold.
void append_trec_run(std::string& run, std::string_view query, const Hits& hits, StringsView ids,
                     Measure measure);

}  // namespace bowline
