#pragma once

#include <functional>
#include <utility>

namespace hopslide {

/// Sorts a few items, such as the cells of a board. Each use of std::sort would add two kilobytes to the
/// WebAssembly.
template <class Less = std::less<>>
void insertionSort(auto& items, Less less = {}) {
  for (auto next = items.begin(); next != items.end(); ++next) {
    for (auto at = next; at != items.begin() && less(*at, at[-1]); --at) std::swap(*at, at[-1]);
  }
}

}  // namespace hopslide
