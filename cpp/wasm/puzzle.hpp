#pragma once

// The conversions of a puzzle that the results of other jobs include.

#include <optional>

#include "puzzle/solvability.hpp"
#include "wasm/to_js.hpp"

namespace hopslide {

val toJs(const Puzzle& puzzle);

/// Returns an object with the puzzle's start and goal as text, and the parser's notes.
Object describeStartAndGoal(const Puzzle& puzzle);

std::optional<Object> describeUnsolvable(const Puzzle& puzzle,
                                         const std::optional<UnsolvableReason>& unsolvable);

}  // namespace hopslide
