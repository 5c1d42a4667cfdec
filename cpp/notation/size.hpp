#pragma once

#include <optional>
#include <string_view>

#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

struct Size {
  int rows;
  int columns;
  bool operator==(const Size&) const = default;
};

/// Parses a size of the form "2x3".
std::optional<Size> parseSize(std::u32string_view text);

/// Returns 0 if that many cells do not form a square.
int sideOfSquare(int cells);

/// Returns the shape of a grid of that size, or an error if the size is out of range.
Result<Shape> gridShapeOf(Size size);

}  // namespace hopslide
