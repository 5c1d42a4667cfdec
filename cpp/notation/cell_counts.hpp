#pragma once

#include <bitset>
#include <optional>

#include "notation/rows.hpp"
#include "notation/size.hpp"

namespace hopslide {

/// The size that a row on a line of its own would state: "3", "2 3" or "2x3".
std::optional<Size> parseSizeLine(const Row& row);

/// How nearly some rows are a board, which holds each tile once and one other thing: the gap, however it is
/// spelt.
class CellCounts {
 public:
  /// Above the largest frame, so that one a little too large is found, and refused as that.
  static constexpr int kCountLimit = 256;

  explicit CellCounts(Rows some = {});
  explicit CellCounts(const Row& row) : CellCounts({&row, 1}) {}
  void add(const Row& row, bool continues = false);

  [[nodiscard]] bool has(int tile) const { return tile > 0 && tile < kCountLimit && seen_[tile]; }
  [[nodiscard]] bool holdsMostOf(const Row& row) const;
  [[nodiscard]] int unknownSymbols() const { return cells - tiles - frogs - gapMarks; }
  [[nodiscard]] bool areFrogs() const { return frogs > tiles; }
  /// One row, or one cell a row.
  [[nodiscard]] bool isList() const { return rows == 1 || width == 1; }
  /// The cells of the board that this would be: one more than are written, if a hole is its gap.
  [[nodiscard]] int area() const;
  /// How many of those are as a board needs them.
  [[nodiscard]] int correctCells() const;
  [[nodiscard]] bool isRagged() const { return !isList() && area() != rows * width; }
  /// Ragged, or a list of tiles that is no square.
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
