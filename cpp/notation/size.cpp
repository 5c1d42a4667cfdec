#include "notation/size.hpp"

#include <algorithm>

#include "notation/text.hpp"
#include "notation/writer.hpp"

namespace hopslide {

std::optional<Size> parseSize(std::u32string_view text) {
  const std::size_t by = text.find_first_of(U"xX*");
  if (by == std::u32string_view::npos) return std::nullopt;
  const Size size{parseNumber(text.substr(0, by)), parseNumber(text.substr(by + 1))};
  return size.rows >= 0 && size.columns >= 0 ? std::optional(size) : std::nullopt;
}

int sideOfSquare(int cells) {
  int side = 2;
  while (side * side < cells) ++side;
  return side * side == cells ? side : 0;
}

Result<Shape> gridShapeOf(Size size) {
  const Shape shape{size.rows, size.columns};
  const auto [shorter, longer] = std::minmax(size.rows, size.columns);
  if (shorter >= kMinSide && longer <= kMaxSide) return shape;
  return fail(Error(longer > kMaxSide ? "too-large" : "bad-shape", "bad-frame")
                  .with("found", sizeText(shape))
                  .with("most", kMaxSide));
}

}  // namespace hopslide
