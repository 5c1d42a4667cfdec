#pragma once

#include <optional>

#include "notation/csv.hpp"
#include "notation/parsed_boards.hpp"

namespace hopslide {

/// The header of a table that has a puzzle in each row.
struct TableHeader {
  char32_t delimiter;
  Record names;
  std::size_t startColumn;
  std::optional<std::size_t> goalColumn;
  /// If no column is the goal, a column that holds boards and is not used.
  std::optional<std::size_t> unusedColumn;
  /// A board above the header that is labelled as the goal.
  std::optional<ParsedBoard> sharedGoal;
  /// The goal's column was chosen for its boards, and not for its name.
  bool isGoalGuessed = false;
  /// The line of any other board above the header, or 0.
  int strayBoardLine = 0;
};

/// Looks near the top of a text for a header that names the start or the goal, above rows that have a whole
/// board in that column.
std::optional<TableHeader> findTableHeader(Text text, std::optional<Size> size);

/// Whether a name is just "start", "goal" or the like, and not a phrase such as "final score".
bool isExactName(Text name);

/// Lines a row up with a header of `width` names, if spaces separate them. This is done from the right,
/// because an index or a name of several words may come first. A board is never dropped.
void alignFromRight(Record& row, std::size_t width);

/// Undoes what a spreadsheet does to a board that it takes for a number: "123046758.0", "123.046.758" and
/// "1.23046758E+08" all become "123046758". Any other cell is unchanged.
std::string undoNumberFormat(Text cell);

/// Whether the cell is a 3×3 board that has lost its gap, as a number loses a leading 0 or a final point.
bool hasLostGap(std::string_view cell);

}  // namespace hopslide
