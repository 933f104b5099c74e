#pragma once

#include <string>

#include "bowline/core/registry.hpp"
#include "bowline/core/vectorizer.hpp"
#include "bowline/io/container.hpp"
#include "bowline/io/container_writer.hpp"
#include "bowline/io/output_file.hpp"

namespace bowline {

/// Saves a fitted vectorizer: its pipeline (any stop list included), vocabulary and numbers.
void save_model(const Vectorizer& vectorizer, const std::string& path);
/// The same into a file that was opened before the work began, which it commits.
void save_model(const Vectorizer& vectorizer, OutputFile& file);

/// The vectorizer of a model, an index or a classifier. It gives the vectors that the saved one
/// gave. Throws Error if the file is damaged, or needs a plugin that `plugins` does not have.
Vectorizer load_model(const std::string& path, const Registry& plugins);

/// Adds a fitted vectorizer to a file, as sections whose names start with "model.".
/// It must last until the file is written.
void write_vectorizer(ContainerWriter& file, const Vectorizer& vectorizer);

/// Reads what write_vectorizer() wrote. The result does not need the file any more.
Vectorizer read_vectorizer(const Container& file, const Registry& plugins);

}  // namespace bowline
