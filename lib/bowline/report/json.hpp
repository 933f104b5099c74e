#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bowline/report/cell.hpp"

namespace bowline {

/// Adds a cell to `out` as a JSON value. A number that is not finite becomes null.
void append_json(std::string& out, const Cell& cell);

/// An object with the members in the given order: `json_object({{"term", term}, {"idf", 1.5}})`.
Json json_object(const std::vector<std::pair<std::string_view, Cell>>& members);
Json json_array(const std::vector<Cell>& items);

}  // namespace bowline
