#pragma once

#include <optional>

#include "notation/raw_boards.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// A board that has passed validation.
struct ValidBoard {
  PuzzleKind kind;
  Shape shape;
  Position position;
  /// The cell that was guessed to be the gap, if any. It has no text if the gap was left out.
  std::optional<WrittenCell> guessedGap;
  bool hasGapMark = false;
  std::optional<WrittenCell> letter;  ///< The first tile that is written as a letter, where A is 1.
};

/// Validates one board. `size` is the size that the user stated. `hint` is only used to give a shape to a
/// flat list with that many cells.
Result<ValidBoard> validateBoard(const RawBoard& raw, std::optional<Size> size, std::optional<Size> hint);

/// The error for a symbol that has no meaning on a board.
Error unknownSymbolError(const WrittenCell& cell);
/// The error for cells that do not belong to any board.
Error notUnderstoodError(const Row& row);

}  // namespace hopslide
