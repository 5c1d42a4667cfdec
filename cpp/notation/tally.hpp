#pragma once

#include <array>
#include <cstdint>

#include "notation/rows.hpp"
#include "puzzle/board.hpp"

namespace hopslide {

inline constexpr int kMostCells = kMaxSide * kMaxSide;

/// What some rows hold. A board has each tile once, and most of the reader's rules rest on that.
class Tally {
 public:
  explicit Tally(Rows some = {});
  void add(const Row& row);

  /// How often a tile occurs. 0 for a number that no board has.
  [[nodiscard]] int copiesOf(int tile) const { return tile > 0 && tile <= kMostCells ? copies_[tile] : 0; }
  /// How many boards of tiles that is: the copies of an average tile.
  [[nodiscard]] int boards() const;
  /// Whether the rows are one row of cups, or a rectangle of the tiles from 1 up, with at most one gap.
  [[nodiscard]] bool isBoard() const;
  /// Whether `row` has a tile that is already here.
  [[nodiscard]] bool overlaps(const Row& row) const;

  int rows = 0, width = 0, cells = 0;
  int tiles = 0, frogs = 0, gaps = 0;
  int stars = 0;  ///< The gaps marked * or _, which prose has few of.
  int distinct = 0, highest = 0;

  /// The cells that are no tile, frog or gap.
  [[nodiscard]] int strays() const { return cells - tiles - frogs - gaps; }

 private:
  bool hasEmptyEnd_ = false;  ///< Whether a row may have an empty cell at one end.
  std::array<std::uint16_t, kMostCells + 1> copies_{};
};

}  // namespace hopslide
