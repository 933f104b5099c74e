#pragma once

#include <string>

#include "bowline/core/registry.hpp"
#include "bowline/io/output_file.hpp"
#include "bowline/learn/classifier.hpp"

namespace bowline {

/// Saves all that a classifier needs, any word vectors included, and commits the file.
/// docs/classify.md lists the sections.
void save_classifier(const Classifier& classifier, OutputFile file);

/// A classifier that predicts as the saved one did. Throws Error if the file is damaged, is no
/// classifier, or needs a plugin that `plugins` does not have.
Classifier load_classifier(const std::string& path, const Registry& plugins);

}  // namespace bowline
