#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "notation/labels.hpp"

namespace hopslide {

/// One cell as it was written, and where: see `Token`.
struct WrittenCell {
  Text text;
  int value;  ///< See `valueOf`.
  int line, x, column;
};

/// Cells that stand together on one line. They may be a row of a board, a part of one, or a title's numbers.
struct Row {
  std::vector<WrittenCell> cells;  ///< At least one, and none that is empty at either end.
  std::optional<WrittenCell> before,
      after;                  ///< A word or an empty cell at that end, which may prove to be the gap.
  std::vector<Label> labels;  ///< Of the words since the row before.
  bool continues = false;     ///< Only the word `before` parts it from the row before.
  bool startsBoard = false;   ///< No board can hold both it and the row before.
  bool followsWords = false;  ///< More than a gap's word parts it from the row before, on its line.
  bool isUnspaced = false;    ///< Written with nothing between its cells.
  bool isBesideWords = false;
  bool followsRoleLabel = false;  ///< Follows "Start:" or "Goal:".
  bool isTabbed = false;

  [[nodiscard]] int line() const { return cells[0].line; }
  [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
  [[nodiscard]] std::u32string joined() const;
  /// All of its text, as the number that it may be.
  [[nodiscard]] WrittenCell asOneCell() const;
  /// Adds the cells of a row that goes on from this one.
  void append(const Row& rest);
  /// Makes `before` and `after` of the empty cells at its ends. False if no cell is left.
  bool trim();
};
using Rows = std::span<const Row>;
using Lines = std::span<const std::u32string>;

/// Cuts lines at their words and row ends. The lines must outlive the rows.
std::vector<Row> splitIntoRows(Lines lines, CellSyntax syntax);

/// The row that has a cell for each character of `tokens`.
Row splitIntoCharacters(Tokens tokens, int line, CellSyntax syntax = CellSyntax::Digits);

}  // namespace hopslide
