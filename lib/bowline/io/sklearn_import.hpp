#pragma once

#include <string>

#include "bowline/core/registry.hpp"
#include "bowline/core/vectorizer.hpp"

namespace bowline {

/// A vectorizer that gives the same vectors as one of scikit-learn's, from the JSON file that
/// docs/export_sklearn.py writes. It has that one's vocabulary and idf, but no counts.
/// Throws Error, which names the setting, if the same vectors cannot be promised.
Vectorizer import_sklearn(const std::string& path, const Registry& plugins);

}  // namespace bowline
