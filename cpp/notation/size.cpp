#include "notation/size.hpp"

#include <algorithm>

#include "notation/text.hpp"
#include "notation/writer.hpp"

namespace hopslide {

std::optional<Size> parseSize(std::string_view text) {
  const std::size_t by = text.find_first_of("xX*");
  if (by == std::string_view::npos) return std::nullopt;
  const Size size{parseNumber(text.substr(0, by)), parseNumber(text.substr(by + 1))};
  return size.rows >= 0 && size.columns >= 0 ? std::optional(size) : std::nullopt;
}

Result<Shape> gridShapeOf(Size size) {
  const Shape shape{size.rows, size.columns};
  const auto [shorter, longer] = std::minmax(size.rows, size.columns);
  if (shorter >= kMinSide && longer <= kMaxSide) return shape;
  return fail(Error(longer > kMaxSide ? "too-large" : "bad-shape", "bad-frame")
                  .with("found", sizeText(shape))
                  .with("most", kMaxSide));
}

Error sizeDisagreesError(Size stated, Size found, int line) {
  return Error("bad-shape", "size-disagrees")
      .with("line", line)
      .with("stated", sizeText({stated.rows, stated.columns}))
      .with("found", sizeText({found.rows, found.columns}));
}

Error framesDifferError(const Shape& start, const Shape& goal) {
  return Error("bad-shape", "frames-differ").with("start", sizeText(start)).with("goal", sizeText(goal));
}

}  // namespace hopslide
