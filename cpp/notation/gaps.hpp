#pragma once

#include <optional>
#include <vector>

#include "notation/rows.hpp"
#include "notation/size.hpp"

namespace hopslide {

/// Gives a board that is one cell short its gap: an empty cell or a word at the end of the short row, or else
/// a hole, which is returned. Rows stay as they are where the gap's place is not clear.
std::optional<WrittenCell> restoreGap(std::vector<Row>& rows, std::optional<Size> size);

}  // namespace hopslide
