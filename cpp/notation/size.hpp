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
std::optional<Size> parseSize(std::string_view text);

/// Returns the shape of a grid of that size, or an error if the size is out of range.
Result<Shape> gridShapeOf(Size size);

/// The error for a board that does not have the size that the user stated.
Error sizeDisagreesError(Size stated, Size found, int line);
/// The error for a goal that does not have the size of its start.
Error framesDifferError(const Shape& start, const Shape& goal);

}  // namespace hopslide
