#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"
#include "search/queue.hpp"

namespace hopslide {

/// An additive pattern database for a few chosen tiles on a grid of up to 16 cells. For every placement of
/// those tiles and the gap, it gives the fewest moves of those tiles that bring them home, that is, to
/// their cells in the goal. Other tiles move for free, so the distances from databases that share no tile
/// add up to a lower bound.
///
/// A move changes such a distance by exactly one. Given the distance before a move, bit 1 of the distance
/// after it is enough to tell whether it went up or down, so only that bit is stored.
///
/// It is built by a BFS from the goal. Each layer is one pass over the table, in order of address and sixteen
/// patterns at a time, which suits the processor's caches and its SIMD instructions.
class PatternDatabase {
 public:
  /// The cells of the chosen tiles, four bits each.
  using Pattern = std::uint32_t;
  /// A bit for each cell.
  using CellSet = std::uint16_t;

  /// Allocates nothing until `build` is called.
  PatternDatabase(const Shape& shape, const std::vector<Cell>& homes, Cell gapHome);

  static constexpr std::uint64_t bytesFor(std::size_t tiles) { return sizeof(CellSet) << (4 * tiles); }

  /// Returns the memory that it currently uses.
  [[nodiscard]] std::uint64_t bytes() const { return isBuilt() ? bytesFor(tiles_) : memory_.used(); }

  /// Continues the BFS for up to `budget` rows. Returns false if memory ran out.
  [[nodiscard]] bool build(std::uint64_t budget);
  [[nodiscard]] bool isBuilt() const { return !bits_.empty() && seen_.empty(); }

  /// For each pattern, the cells of the gap at which bit 1 of the distance is set.
  [[nodiscard]] const CellSet* bits() const { return &bits_[0]; }

  /// Computes the full distance by following decreasing distances to the goal.
  [[nodiscard]] int distance(Pattern pattern, Cell gap) const;

 private:
  static constexpr int kRowSize = 16;
  /// A set of cells for each pattern of a row.
  using CellSets = std::array<CellSet, kRowSize>;

  /// The sixteen consecutive patterns that differ only in the cell of the first tile. The members describe
  /// the other tiles.
  struct Row {
    Pattern pattern;
    CellSet free;
    std::uint16_t manhattanDistance;
  };

  [[nodiscard]] int distanceFromHome(int tile, int cell) const;
  /// Returns the cells, and those next to them.
  [[nodiscard]] CellSet spread(CellSet cells) const;
  /// Returns the cells that the gap can reach without moving a chosen tile.
  [[nodiscard]] CellSet regionOf(Pattern pattern, Cell gap) const;

  [[nodiscard]] bool beginBuilding();
  /// Queues every row that adds the tiles up to `tile` to `row`.
  void queueRows(Row row, int tile);
  /// Returns where the gap can be after one move from a position that has been seen.
  [[nodiscard]] CellSets gapsAfterMove(Row row) const;
  /// Marks the row's positions that are at `depth_`. Returns whether all of its positions have now been seen.
  bool visit(Row row);

  int tiles_, columns_;
  Pattern goal_ = 0;
  Cell gapHome_;
  CellSet all_, notFirstColumn_ = 0, notLastColumn_ = 0;
  /// For each cell of the first tile: that cell, and its neighbour in each direction, if it has one.
  CellSets firstTile_{};
  std::array<CellSets, 4> firstTileNeighbours_{};
  /// For each parity, all bits for the cells that are an even or an odd distance from the first tile's home.
  std::array<CellSets, 2> withParity_{};

  MemoryBudget memory_{UINT32_MAX};
  /// `seen_` holds the cells of the gap that have been reached with each pattern. It has a spare row at each
  /// end, so that reading the patterns next to a row needs no check.
  Buffer<CellSet> bits_, seen_;
  Queue<Row> unfinished_{memory_};
  int depth_ = 0;
  std::size_t layerEnd_ = 0;
};

}  // namespace hopslide
