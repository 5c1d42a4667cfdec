#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/grids.hpp"
#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// What the options add to a puzzle's text.
struct Reading {
  std::string goal;  ///< A position or a goal's name; empty to take it from the text.
  std::optional<Size> size;
  int reach = kContestReach;
  std::string order = "ULRD";
};

/// Reads a start, and perhaps a goal, in any notation: docs/notation.md has the rules.
/// An error in the goal has the detail `board`, set to "goal".
Result<Puzzle> readPuzzle(std::string_view bytes, const Reading& reading = {});

}  // namespace hopslide
