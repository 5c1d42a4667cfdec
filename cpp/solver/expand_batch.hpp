#pragma once

#include "solver/search.hpp"

namespace hopslide {

template <Space S>
ObservedNode observedNodeOf(const S& space, const typename S::State& state, NodeInfo info) {
  return {space.key(state), static_cast<Cell>(state.gap), info};
}

/// Makes `count` expansions, or fewer if the search ends. `observer` may be null. This inner loop has a file
/// of its own, so that it can be compiled for speed and the code around it for size.
template <template <class> class SearchClass, Space S>
Status expandBatch(SearchClass<S>& search, int count, SearchObserver* observer);

}  // namespace hopslide
