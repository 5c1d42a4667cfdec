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

  /// Continues a BFS from the goal for up to `budget` patterns. Returns false if memory ran out.
  [[nodiscard]] bool build(std::uint64_t budget);
  [[nodiscard]] bool isBuilt() const { return !bits_.empty() && seen_.empty(); }

  /// For each pattern, the cells of the gap at which bit 1 of the distance is set.
  [[nodiscard]] const CellSet* bits() const { return &bits_[0]; }

  /// Computes the full distance by following decreasing distances to the goal.
  [[nodiscard]] int distance(Pattern pattern, Cell gap) const;

 private:
  static constexpr std::size_t kBatchSize = 64, kMaxMoves = 24;

  /// A pattern, and the region that the gap can reach without moving a chosen tile.
  struct AbstractState {
    Pattern pattern;
    CellSet region;
  };

  [[nodiscard]] std::uint32_t neighboursOf(std::uint32_t cells) const;
  [[nodiscard]] AbstractState stateOf(Pattern pattern, Cell gap) const;
  void forEachMove(AbstractState state, auto visit) const;
  void enqueue(AbstractState state, int distance);
  void expand(std::size_t count);

  int tiles_, columns_;
  std::uint32_t all_, notFirstColumn_ = 0, notLastColumn_ = 0;
  std::array<CellSet, 16> neighbours_{};
  AbstractState goal_{};
  MemoryBudget memory_{UINT32_MAX};
  Buffer<CellSet> bits_, seen_;
  Queue<AbstractState> queue_{memory_};
  int depth_ = 0;
  std::size_t layerEnd_ = 1;
};

}  // namespace hopslide
