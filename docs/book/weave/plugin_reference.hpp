#pragma once

#include "text.hpp"

namespace bowline::book {

/// Markdown for each built-in plugin, from the same manual entries as `bowline plugins` prints.
Lines plugin_reference();

}  // namespace bowline::book
