#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// How a list of moves is written.
enum class MoveStyle : std::uint8_t {
  GapLetters,   ///< The directions in which the gap moves.
  TileLetters,  ///< The directions in which the tiles move.
  Pieces,       ///< The pieces that move.
  Cups,         ///< The cups that the frogs leave, counted from 1.
  Cells,        ///< The cells that the pieces leave, counted from 0.
  Positions,    ///< The position after each move.
  CupPairs,     ///< The cup left and the cup entered, counted from 1.
  CellPairs,    ///< The cell left and the cell entered, counted from 0.
  Answer,       ///< No moves are listed, only their number.
  Hops,         ///< The colour, length and direction of each hop.
};

/// The result of playing the user's moves for as long as they are legal.
struct CheckedMoves {
  MoveStyle style;
  Route route;
  /// The first illegal move, as written. It is empty if all the moves were legal.
  std::string illegal;
  /// One of "edge", "nothing", "gap", "far", "way", "leap", "no-gap" and "other-piece".
  std::string_view illegalReason;
  bool endsAtGoal = false;
  int moveCount = 0;                ///< How many moves the text has.
  std::optional<int> claimedCount;  ///< The number of moves that the text claims, if it gives one.
};

/// Parses a list of moves and plays it from the start. `reading` may say that directions are those of the
/// "gap" or the "tile", or that numbers are "pieces" or "cells". Any other value picks whichever gets
/// further, and `style` reports the choice.
Result<CheckedMoves> checkMoves(const Puzzle& puzzle, std::string_view pasted, std::string_view reading);

/// Parses the `path` option, which lists each cell that the gap moves to, such as "7-4-3". The moves must be
/// legal and end at the goal.
Result<Route> parsePath(const Puzzle& puzzle, std::string_view bytes);

}  // namespace hopslide
