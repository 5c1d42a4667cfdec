#pragma once

#include <memory>

#include "fast_idastar/database_cache.hpp"
#include "solver/search.hpp"

namespace hopslide {

/// What `auto` runs on a frame too large to search breadth-first. The goal must be reachable.
std::unique_ptr<Search> startFastIdaStar(const Puzzle& puzzle, MemoryBudget& memory, DatabaseCache& cache,
                                         bool isRepeatable);

}  // namespace hopslide
