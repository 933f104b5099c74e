#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "bowline/core/matrix.hpp"

namespace bowline {

/// Turns the rows of a matrix into text on all threads, as digits take longer than the disk does.
/// @param spell Adds one row to a text; it is called from many threads at once.
/// @param write Receives the whole in pieces, in order and one at a time.
void spell_rows(const Matrix& matrix,
                const std::function<void(std::size_t row, std::string& text)>& spell,
                const std::function<void(std::string_view text)>& write);

}  // namespace bowline
