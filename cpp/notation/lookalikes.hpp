#pragma once

#include <vector>

#include "notation/raw_boards.hpp"

namespace hopslide {

/// Adds the words that look like a board, so that they are refused and not dropped as titles. With no board
/// at all, that is the word with the most pieces.
void addLookalikes(Lines lines, CellSyntax syntax, const Candidate* reference,
                   std::vector<RawBoard>& rawBoards);

}  // namespace hopslide
