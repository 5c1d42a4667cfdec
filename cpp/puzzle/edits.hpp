#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// One change that the editor makes to a puzzle.
struct Edit {
  /// Either "swap", "shuffle" or one of the tools from `toolsFor`.
  std::string_view tool;
  bool isInGoal = false;
  /// The arguments: two cells for "swap", rows and columns for "resize", and the frog's cup for "remove"
  /// and "recolour". For "shuffle", `first` is the number of random moves to make from the goal, or -1 for
  /// a thorough shuffle.
  int first = -1;
  int second = -1;
};

/// Lists the tools that only some kinds of puzzle have, each with whether it can be used on this puzzle.
std::vector<std::pair<const char*, bool>> toolsFor(const Puzzle& puzzle);

/// Returns the puzzle after an edit, or unchanged if the edit does not apply. An assumed goal stays assumed
/// unless the edit depends on it.
Puzzle edited(Puzzle puzzle, const Edit& edit, Random& random);

}  // namespace hopslide
