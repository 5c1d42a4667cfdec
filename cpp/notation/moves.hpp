#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// How a list of moves is written: as directions of the gap or of the tile, as the pieces that move, as the
/// cups (from 1) or cells (from 0) that they leave, as the position after each move, as pairs of the cup left
/// and the cup entered; or not at all, where the text is only an answer.
enum class MoveStyle : std::uint8_t {
  GapLetters,
  TileLetters,
  Pieces,
  Cups,
  Cells,
  Positions,
  CupPairs,
  CellPairs,
  Answer
};

/// Someone's own moves, followed for as long as they are legal.
struct CheckedMoves {
  MoveStyle style;
  Route route;
  std::string illegal;             ///< The move after the route's last, as written; empty if all were legal.
  std::string_view illegalReason;  ///< "edge", "nothing", "gap", "far", "way", "leap" or "no-gap".
  bool endsAtGoal = false;
  int moveCount = 0;                ///< How many moves the text has.
  std::optional<int> claimedCount;  ///< The number that stands before them, or alone.
};

/// `letters` is "gap" or "tile". Anything else picks the reading that gets further, which `style` reports.
Result<CheckedMoves> checkMoves(const Puzzle& puzzle, std::string_view bytes, std::string_view letters);

}  // namespace hopslide
