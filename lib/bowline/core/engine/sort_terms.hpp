#pragma once

#include <span>

#include "bowline/core/strings.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// Sorts numbers of distinct terms into the terms' byte order, which in UTF-8 is code-point order.
void sort_terms(const Strings& terms, std::span<TermId> ids);

}  // namespace bowline
