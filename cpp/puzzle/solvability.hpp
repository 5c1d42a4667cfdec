#pragma once

#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// Why no route exists.
struct UnsolvableReason {
  /// By reasoning: "parity", "colours", "order", "pieces", "stranded" or "swaps". Else "searched".
  std::string_view kind;
  /// What no move can change, as it is in the start and in the goal. For "parity": the pairs of tiles out
  /// of order, plus the gap's row if the width is even. For "pieces", which frogs call "colours": how many of
  /// `piece`. For "stranded", `inStart` is the cell of a piece that can get to no cell that will have it. For
  /// "swaps", `inStart` swaps would make the goal, and `inGoal` is 1 if the gap needs an odd number of moves.
  int inStart = 0;
  int inGoal = 0;
  bool countsRow = false;
  Piece piece = kGap;
};

/// One that is found by reasoning and not by search.
std::optional<UnsolvableReason> unsolvableReasonOf(const Puzzle& puzzle);

/// Whether a puzzle with no such obstacle is sure to have a route.
bool hasExactSolvabilityTest(const Puzzle& puzzle);

/// A start from which the goal can be reached, changed as little as is easy to explain. For a
/// puzzle that is decided by reasoning.
Position repairedStart(const Puzzle& puzzle);

/// A random start from which the goal of such a puzzle can be reached.
Position shuffledStart(Puzzle puzzle, Random& random);

/// `position` after that many random moves, none of which needlessly undoes the one before; fewer, at a dead
/// end.
Position scrambled(const Board& board, Position position, int moves, Random& random);

/// The name of a goal that can be reached from the start, if there is one.
std::optional<std::string_view> reachableGoal(Puzzle puzzle);

}  // namespace hopslide
