#pragma once

#include <vector>

#include "notation/raw_boards.hpp"

namespace hopslide {

/// Adds words that look like a board to `rawBoards`, so that they are reported as errors and not ignored as
/// titles.
void addLookalikes(Lines lines, CellSyntax syntax, const Candidate* reference,
                   std::vector<RawBoard>& rawBoards);

/// For a text with no boards, adds the word with the most pieces, so that the error can say what is wrong
/// with it.
void addClosestWord(Lines lines, std::vector<RawBoard>& rawBoards);

/// A board of very few `cells` occurs by chance in all sorts of text. Returns the first thing in the lines
/// that is neither a board nor a plausible title, if there is one.
std::optional<WrittenCell> findJunk(Lines lines, int cells);

/// A byte that is not UTF-8 splits a board into parts, which can pass for a title. Finds such a board.
std::optional<WrittenCell> findDamagedBoard(Lines lines, const Candidate* reference,
                                            const std::vector<RawBoard>& rawBoards);

}  // namespace hopslide
