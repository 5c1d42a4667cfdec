#pragma once

#include <optional>

#include "notation/size.hpp"
#include "notation/written_boards.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// A grid that holds each tile once, or a row of frogs. Either has one gap.
struct ValidBoard {
  PuzzleKind kind;
  Shape shape;
  Position position;
};

/// Checks every cell of a board, and then its shape. The board must agree with `size`. Without one, a flat
/// list of tiles gets the size `hint` if it has that many cells, and must otherwise form a square.
Result<ValidBoard> validateBoard(const WrittenBoard& cells, std::optional<Size> size,
                                 std::optional<Size> hint = {});

}  // namespace hopslide
