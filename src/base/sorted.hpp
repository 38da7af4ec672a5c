#pragma once

#include <algorithm>
#include <vector>

namespace pounce {

/// Sorts the items and drops the repeats.
template <class Item>
void sortUnique(std::vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace pounce
