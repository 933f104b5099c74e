#pragma once

#include <string>
#include <vector>

#include "bowline/evaluate/comparison.hpp"

namespace bowline {

/// What a report says besides the comparison itself.
struct PageText {
  std::string corpus;                   ///< Its name, for the title.
  std::string options = {};             ///< The line that chooses the best method.
  std::vector<std::string> notes = {};  ///< What the reader should know about the data.
};

/// A comparison as one HTML page with charts. It has no script and loads nothing, and whatever
/// text it is given stays text.
std::string comparison_page(const Comparison& comparison, const PageText& text);

}  // namespace bowline
