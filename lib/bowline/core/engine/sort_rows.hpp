#pragma once

#include <cstddef>
#include <span>

#include "bowline/core/matrix.hpp"

namespace bowline {

/// Replaces each term `t` of the rows from `first` up to `last` by `new_ids[t]`, and puts each of
/// those rows in order. The new numbers are distinct and below 2³¹.
void renumber_and_sort_rows(Matrix& matrix, std::size_t first, std::size_t last,
                            std::span<const TermId> new_ids);

}  // namespace bowline
