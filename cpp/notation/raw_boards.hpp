#pragma once

#include <optional>
#include <vector>

#include "notation/candidates.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// The rows of what was meant as one board, not yet checked.
struct RawBoard {
  std::vector<Row> rows;            ///< At least one.
  std::vector<Label> labels;        ///< Of the words since the board before.
  std::optional<Size> size;         ///< From a size line. The board must agree with it.
  std::optional<Size> sizeInTitle;  ///< Only shapes a flat list that fits it.
  bool isLeftover = false;          ///< Left over beside boards, so it is refused even if it passes for one.
  bool isFragment = false;          ///< Too little of a board to say what is wrong with it.
};

/// What a text holds. Each of its rows is in a grid, or is a title's, or is accounted for here.
struct RawBoards {
  std::vector<RawBoard> rawBoards;
  std::optional<WrittenCell> header;         ///< A number above all the boards that is not their size.
  std::optional<WrittenCell> ignoredNumber;  ///< The first number that has no place.
};

/// Takes the rows of the finds, and accounts for those that are left.
RawBoards collectRawBoards(Rows rows, const std::vector<Candidate>& candidates);

}  // namespace hopslide
