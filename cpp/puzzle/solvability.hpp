#pragma once

#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// Why a puzzle has no solution.
struct UnsolvableReason {
  /// One of "parity", "colours", "order", "pieces", "stranded" and "swaps", or "searched" if only a search
  /// showed it.
  std::string_view kind;
  /// The value of an invariant in the start and in the goal. For "parity" it is the number of inversions,
  /// plus the gap's row if the width is even. For "pieces", or "colours" with frogs, it is the count of
  /// `piece`. For "stranded", `inStart` is the cell of a piece that cannot reach any cell where the goal
  /// accepts it. For "swaps", `inStart` is a number of swaps that gives the goal, and `inGoal` is 1 if the
  /// gap needs an odd number of moves.
  int inStart = 0;
  int inGoal = 0;
  bool countsRow = false;  ///< For "parity", whether the gap's row is included.
  Piece piece = kGap;
};

/// Looks for a proof that the puzzle is unsolvable, without searching.
std::optional<UnsolvableReason> unsolvableReasonOf(const Puzzle& puzzle);

/// Whether the puzzle is certain to be solvable when `unsolvableReasonOf` finds nothing.
bool hasExactSolvabilityTest(const Puzzle& puzzle);

/// Returns a solvable start that differs from the puzzle's by a small change that is easy to explain. The
/// puzzle must satisfy `hasExactSolvabilityTest`.
Position repairedStart(const Puzzle& puzzle);

/// Returns a random solvable start. The puzzle must satisfy `hasExactSolvabilityTest`.
Position shuffledStart(Puzzle puzzle, Random& random);

/// Returns `position` after that many random moves, or fewer if it reaches a dead end. A move undoes the
/// previous one only if there is no other choice.
Position scrambled(const Board& board, Position position, int moves, Random& random);

/// Returns the name of a goal that can be reached from the start, if there is one.
std::optional<std::string_view> reachableGoal(Puzzle puzzle);

}  // namespace hopslide
