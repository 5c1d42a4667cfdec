#pragma once

#include <bitset>
#include <optional>

#include "notation/rows.hpp"
#include "notation/size.hpp"

namespace hopslide {

/// Parses a row as a line that states a size, such as "3", "2 3" or "2x3".
std::optional<Size> parseSizeLine(const Row& row);

/// Counts the kinds of cell in some rows, to measure how close they are to a board. A board holds each tile
/// once and one other thing, the gap, however that is written.
class CellCounts {
 public:
  /// This is above the size of the largest grid, so that a board that is slightly too large is still found
  /// and reported as too large.
  static constexpr int kCountLimit = 256;

  explicit CellCounts(Rows some = {});
  explicit CellCounts(const Row& row) : CellCounts({&row, 1}) {}
  void add(const Row& row, bool continues = false);

  [[nodiscard]] bool has(int tile) const { return tile > 0 && tile < kCountLimit && seen_[tile]; }
  [[nodiscard]] bool holdsMostOf(const Row& row) const;
  [[nodiscard]] int unknownSymbols() const { return cells - tiles - frogs - gapMarks; }
  [[nodiscard]] bool areFrogs() const { return frogs > tiles; }
  /// Whether the cells are a flat list: a single row or a single column.
  [[nodiscard]] bool isList() const { return rows == 1 || width == 1; }
  /// Returns the number of cells that the board would have. That is one more than were written if the gap
  /// was left out.
  [[nodiscard]] int area() const;
  /// Returns how many of those cells hold what a board needs.
  [[nodiscard]] int correctCells() const;
  [[nodiscard]] bool isRagged() const { return !isList() && area() != rows * width; }
  /// Whether the rows differ in length, or are a flat list of tiles that does not form a square.
  [[nodiscard]] bool hasIrregularShape() const {
    return isRagged() || (isList() && !areFrogs() && sideOfSquare(area()) == 0);
  }
  [[nodiscard]] bool isValidBoard() const {
    return correctCells() == area() && !isRagged() && frogs < area();
  }
  [[nodiscard]] bool fits(Size size) const;

  int rows = 0, width = 0, cells = 0;
  int tiles = 0, distinct = 0, letters = 0, frogs = 0, gapMarks = 0;

 private:
  void add(const WrittenCell& cell);

  int lastWidth_ = 0;
  bool hasMargin_ = false;
  std::bitset<kCountLimit> seen_;
};

}  // namespace hopslide
