#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "notation/labels.hpp"
#include "notation/window.hpp"

namespace hopslide {

/// One cell as it was written. See `Token` for `x` and `column`.
struct WrittenCell {
  Text text;
  int value;  ///< See `valueOf`.
  int line, x, column;
};

/// Cells that are written together on one line. They may be a row of a board, part of a row, or the numbers
/// in a title.
struct Row {
  std::vector<WrittenCell> cells;  ///< There is at least one, and the first and last have text.
  /// A word or an empty cell at either end, which may turn out to be the gap.
  std::optional<WrittenCell> before, after;
  std::vector<Label> labels;  ///< The labels of the words since the previous row.
  bool continues = false;     ///< Only the word `before` separates it from the previous row.
  bool startsBoard = false;   ///< It cannot be in the same board as the previous row.
  /// The previous row is on the same line, and more words separate them than one that could be the gap.
  bool followsWords = false;
  bool isUnspaced = false;        ///< It is written with nothing between its cells.
  bool isBesideWords = false;     ///< Its line also has words.
  bool followsRoleLabel = false;  ///< It follows "Start:" or "Goal:".
  bool isTabbed = false;          ///< Its line contains a tab.

  [[nodiscard]] int line() const { return cells[0].line; }
  [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
  [[nodiscard]] std::u32string joined() const;
  /// Returns the whole row as one cell, whose value is the number that its text spells, if any.
  [[nodiscard]] WrittenCell asOneCell() const;
  /// Appends the cells of a row that continues this one.
  void append(const Row& rest);
  /// Moves empty cells at the ends into `before` and `after`. Returns false if no cell is left.
  bool trim();
};
using Rows = std::span<const Row>;

/// Splits lines into rows at words and row ends. The lines must outlive the rows.
std::vector<Row> splitIntoRows(Lines lines, CellSyntax syntax);

/// Returns a row with a cell for each character of `tokens`.
Row splitIntoCharacters(Tokens tokens, int line, CellSyntax syntax = CellSyntax::Digits);

}  // namespace hopslide
