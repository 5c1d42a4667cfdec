#pragma once

#include <optional>

#include "notation/raw_boards.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

struct Arrangement {
  Kind kind;
  Shape shape;
  Position position;
  /// What was taken for the gap, if that was a guess: a hole has no text.
  std::optional<Written> guessedGap;
  bool hasMark = false;
  std::optional<Written> letter;  ///< The first tile that is a letter, where A is 1.
};

/// Checks one board. `size` is what the user stated; `hint` only shapes a flat list that fits it.
Result<Arrangement> arrangementOf(Grid grid, std::optional<Size> size, std::optional<Size> hint);

/// The refusal of a symbol that has no meaning on a board.
Error straySymbol(const Written& cell);
/// The refusal of cells that belong to no board.
Error notUnderstood(const Row& row);

}  // namespace hopslide
