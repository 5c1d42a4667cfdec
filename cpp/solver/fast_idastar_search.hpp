#pragma once

#include <memory>

#include "fast_idastar/database_cache.hpp"
#include "solver/options.hpp"
#include "solver/search.hpp"

namespace hopslide {

/// Starts the search that `auto` uses on a grid that is too large for BFS. The goal must be reachable.
std::unique_ptr<Search> startFastIdaStar(const Puzzle& puzzle, MemoryBudget& memory, DatabaseCache& cache,
                                         const Options& options);

}  // namespace hopslide
