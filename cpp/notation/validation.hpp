#pragma once

#include <optional>

#include "notation/raw_boards.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

struct ValidBoard {
  PuzzleKind kind;
  Shape shape;
  Position position;
  /// What was taken for the gap, if that was a guess: a hole has no text.
  std::optional<WrittenCell> guessedGap;
  bool hasGapMark = false;
  std::optional<WrittenCell> letter;  ///< The first tile that is a letter, where A is 1.
};

/// Checks one board. `size` is what the user stated; `hint` only shapes a flat list that fits it.
Result<ValidBoard> validateBoard(RawBoard raw, std::optional<Size> size, std::optional<Size> hint);

/// The refusal of a symbol that has no meaning on a board.
Error unknownSymbolError(const WrittenCell& cell);
/// The refusal of cells that belong to no board.
Error notUnderstoodError(const Row& row);

}  // namespace hopslide
