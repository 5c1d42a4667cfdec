#pragma once

#include <memory>

#include "solver/search.hpp"

namespace hopslide {

/// What `auto` runs on a frame too large to search breadth-first. The goal must be reachable.
std::unique_ptr<Search> startFastTiles(const Puzzle& puzzle, Memory& memory);

}  // namespace hopslide
