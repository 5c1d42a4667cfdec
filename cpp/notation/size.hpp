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

/// "2x3", if the text is of that form.
std::optional<Size> parseSize(std::u32string_view text);

/// 0 if that many cells make no square.
int sideOfSquare(int cells);

/// The shape of a frame of that size, or why there is none.
Result<Shape> gridShapeOf(Size size);

}  // namespace hopslide
