#pragma once

#include <string>

#include "page.hpp"

namespace bowline::book {

/// Runs the chapter whose page this is, and adds its comments, its code, its output and its
/// figures.
void weave_chapter(const std::string& source, Page& page);

}  // namespace bowline::book
