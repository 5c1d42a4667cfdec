#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// One change that the editor makes to a puzzle.
struct Edit {
  /// "swap" (two cells), "shuffle", or one of `toolsFor`.
  std::string_view tool;
  bool isInGoal = false;
  /// Two cells for "swap", rows and columns for "resize", the frog's cup for "remove" and "recolour".
  /// For "shuffle", how many random moves to make from the goal; without it, a thorough shuffle.
  int first = -1;
  int second = -1;
};

/// The tools that only some boards have, each with whether it can be used on this one.
std::vector<std::pair<const char*, bool>> toolsFor(const Puzzle& puzzle);

/// The puzzle after an edit; as it was, if the edit does not fit it. An assumed goal stays assumed
/// unless the edit depends on it.
Puzzle edited(Puzzle puzzle, const Edit& edit, Random& random);

}  // namespace hopslide
