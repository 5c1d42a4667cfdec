#pragma once

#include <optional>
#include <string_view>

#include "puzzle/board.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// Why no route exists, found by reasoning and not by search.
struct Obstacle {
  std::string_view reason;  ///< "parity", "colours" or "order".
  /// What no move can change, as it is in the start and in the goal. For "parity": the pairs of
  /// tiles out of order, plus the gap's row if the width is even. For "colours": the white frogs.
  int inStart = 0;
  int inGoal = 0;
  bool countsRow = false;
};

std::optional<Obstacle> obstacleOf(const Puzzle& puzzle);

/// A start from which the goal can be reached, changed as little as is easy to explain.
Position repairedStart(const Puzzle& puzzle);

/// A random start from which the goal can be reached.
Position shuffledStart(Puzzle puzzle, Random& random);

/// `position` after that many random moves, none of which undoes the one before.
Position scrambled(const Board& board, Position position, int moves, Random& random);

/// The name of a goal that can be reached from the start, if there is one.
std::optional<std::string_view> reachableGoal(Puzzle puzzle);

}  // namespace hopslide
