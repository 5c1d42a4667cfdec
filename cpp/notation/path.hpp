#pragma once

#include <string_view>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Parses the `path` option, which lists each cell that the gap moves to, such as "7-4-3". The moves must be
/// legal and end at the goal.
Result<Route> parsePath(const Puzzle& puzzle, std::string_view text);

}  // namespace hopslide
