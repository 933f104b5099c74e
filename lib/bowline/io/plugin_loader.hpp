#pragma once

#include <string>

#include "bowline/core/registry.hpp"

namespace bowline {

/// Adds the plugin in a shared library, which stays loaded until the program ends.
/// Loading runs the library's code, so load only what you trust.
/// Throws Error if the file is no plugin, was built for another version, or repeats a name.
void load_plugin(Registry& registry, const std::string& path);

}  // namespace bowline
