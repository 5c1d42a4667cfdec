#pragma once

#include <optional>
#include <vector>

#include "notation/rows.hpp"
#include "notation/size.hpp"

namespace hopslide {

/// Adds the gap to a board that is one cell short. The gap is an empty cell or a word at an end of the
/// short row. If nothing was written for it, this inserts a cell with no text and returns that cell. If the
/// gap's place is unclear, the rows are left unchanged.
std::optional<WrittenCell> restoreGap(std::vector<Row>& rows, std::optional<Size> size);

}  // namespace hopslide
