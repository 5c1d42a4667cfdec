#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/space.hpp"

namespace hopslide {

/// A lower bound on the moves left, for any goal: how far the pieces are from their places, in
/// all, over how far one move carries one piece. For tiles that is the Manhattan distance.
///
/// One move changes it by at most one, and it is zero only at the goal. A* and IDA* rely on both.
class Heuristic {
 public:
  explicit Heuristic(const Puzzle& puzzle);

  [[nodiscard]] int movesAtLeast(int distance) const { return (distance + reach_ - 1) / reach_; }

  template <Space S>
  [[nodiscard]] int distance(const S& space, const S::State& state) const {
    int sum = 0, whitesAhead = 0, blacksAhead = 0;
    for (int cell = 0; cell < cells_; ++cell) {
      const Piece piece = space.piece(state, static_cast<Cell>(cell));
      if (kind_ == Kind::Tiles) {
        sum += away(piece, cell);
        continue;
      }
      // Frogs of one colour are alike, so count the frogs that must cross the rim after this cup.
      whitesAhead += int{piece == kWhite} - int{goal_[cell] == kWhite};
      blacksAhead += int{piece == kBlack} - int{goal_[cell] == kBlack};
      sum += std::abs(whitesAhead) + std::abs(blacksAhead);
    }
    return sum;
  }

  /// The distance of `next`, which is one move from a position with its gap in `gapBefore`.
  template <Space S>
  [[nodiscard]] int distanceAfter(int before, Cell gapBefore, const S& space, const S::State& next) const {
    if (kind_ == Kind::Frogs) return distance(space, next);
    const Piece tile = space.piece(next, gapBefore);
    return before + away(tile, gapBefore) - away(tile, next.gap);
  }

 private:
  [[nodiscard]] int away(Piece tile, int cell) const { return away_[tile * cells_ + cell]; }

  Kind kind_;
  int cells_;
  int reach_;
  Position goal_;
  std::vector<std::uint8_t> away_;
};

}  // namespace hopslide
