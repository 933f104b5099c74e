#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace bowline {

/// Leaves the best `top` items, the best first. `is_better` must break every tie.
template <class Item, class Better>
void keep_top(std::vector<Item>& items, std::size_t top, Better is_better) {
  if (items.size() > top) {
    const auto end = items.begin() + static_cast<std::ptrdiff_t>(top);
    std::nth_element(items.begin(), end, items.end(), is_better);
    items.erase(end, items.end());
  }
  std::sort(items.begin(), items.end(), is_better);
}

}  // namespace bowline
