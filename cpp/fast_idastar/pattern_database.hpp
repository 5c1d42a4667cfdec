#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"
#include "search/queue.hpp"

namespace hopslide {

/// A pattern database: for a few chosen tiles of a frame of up to 16 cells, the fewest moves of those
/// tiles that bring them home, wherever they and the gap are. Other tiles move for free, so the
/// distances of tables that share no tile add up to a lower bound.
///
/// A move changes such a distance by exactly one. Whoever knows the distance before a move needs only
/// bit 1 of the distance after it to tell up from down, so that one bit is all that is stored.
class PatternDatabase {
 public:
  /// The cells of the chosen tiles, four bits each.
  using Pattern = std::uint32_t;
  /// A bit for each cell.
  using CellSet = std::uint16_t;

  /// Allocates nothing until it is built.
  PatternDatabase(const Shape& shape, const std::vector<Cell>& homes, Cell gapHome);

  static constexpr std::uint64_t bytesFor(std::size_t tiles) { return sizeof(CellSet) << (4 * tiles); }

  /// What it holds now.
  [[nodiscard]] std::uint64_t bytes() const { return isBuilt() ? bytesFor(tiles_) : memory_.used(); }

  /// Goes on with a BFS from the goal, for up to `budget` patterns. False if memory ran out.
  [[nodiscard]] bool build(std::uint64_t budget);
  [[nodiscard]] bool isBuilt() const { return !bits_.empty() && seen_.empty(); }

  /// For each pattern, the cells of the gap at which bit 1 of the distance is set.
  [[nodiscard]] const CellSet* bits() const { return &bits_[0]; }

  /// Found by walking downhill to the goal.
  [[nodiscard]] int distance(Pattern pattern, Cell gap) const;

 private:
  static constexpr std::size_t kBatchSize = 64, kMaxMoves = 24;

  /// A pattern, and all the cells that the gap can reach in it for free.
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
