#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "notation/titles.hpp"

namespace hopslide {

/// The rows of one board, not yet checked.
struct Grid {
  std::vector<Row> rows;
  std::optional<Size> size;         ///< From a size line. The board must agree with it.
  std::optional<Size> sizeInTitle;  ///< Only shapes a flat list that fits it.
};

/// The boards in a text, in the order written. There is at least one.
Result<std::vector<Grid>> gridsOf(std::string_view bytes, Doubts doubts);

}  // namespace hopslide
