#pragma once

#include <optional>
#include <vector>

#include "notation/candidates.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// The rows of something that was meant as one board, before validation.
struct RawBoard {
  std::vector<Row> rows;      ///< There is always at least one.
  std::vector<Label> labels;  ///< The labels of the words since the previous board.
  std::optional<Size> size;   ///< The size from a size line. The board must agree with it.
  /// Only used to give a shape to a flat list with that many cells.
  std::optional<Size> sizeInTitle;
  /// Whether it is made of cells left over beside other boards. If so, it is rejected even if it is valid.
  bool isLeftover = false;
  /// Whether it is too small a part of a board to say what is wrong with it.
  bool isFragment = false;
};

/// The contents of a text. Every row is in one of the boards, is part of a title, or is recorded here.
struct RawBoards {
  std::vector<RawBoard> rawBoards;
  std::optional<WrittenCell> header;         ///< A number above all the boards that is not their size.
  std::optional<WrittenCell> ignoredNumber;  ///< The first number that was ignored.
};

/// Makes a board from each candidate, and classifies the remaining rows.
RawBoards collectRawBoards(Rows rows, const std::vector<Candidate>& candidates);

}  // namespace hopslide
