#pragma once

#include <vector>

#include "notation/raw_boards.hpp"

namespace hopslide {

/// Adds words that look like a board to `rawBoards`, so that they are reported as errors and not ignored as
/// titles. If there are no boards at all, adds the word with the most pieces.
void addLookalikes(Lines lines, CellSyntax syntax, const Candidate* reference,
                   std::vector<RawBoard>& rawBoards);

}  // namespace hopslide
