#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "notation/rows.hpp"

namespace hopslide {

struct Size {
  int rows;
  int columns;
  bool operator==(const Size&) const = default;
};

/// The rows of one board, not yet checked.
struct Grid {
  std::vector<Row> rows;
  std::optional<Size> size;  ///< From a size line.
};

/// "2x3", if the text is of that form.
std::optional<Size> sizeIn(std::u32string_view text);

/// The boards in a text, in the order written. There is at least one.
Result<std::vector<Grid>> gridsOf(std::string_view bytes);

}  // namespace hopslide
