#pragma once

#include <string>
#include <vector>

#include "bowline/core/registry.hpp"
#include "bowline/core/vectorizer.hpp"

namespace bowline {

/// The vectorizer that fitting a whole corpus would give, from the saved models of its parts in
/// order. Memory grows with the vocabulary, and not with the number of parts.
/// Throws Error if a part was pruned, has no counts, or was built with other options than the
/// first.
/// @param pruning Applies to the whole, after merging.
Vectorizer merge_models(const std::vector<std::string>& paths, const Registry& plugins,
                        const Pruning& pruning = {});

}  // namespace bowline
