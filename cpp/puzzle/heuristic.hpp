#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/space.hpp"

namespace hopslide {

/// What a piece that is out of place counts for: its distance, one, or nothing.
enum class HeuristicKind : std::uint8_t { Manhattan, Misplaced, None };

/// A lower bound on the moves left, for any table and any goal. At best it is the fewest moves that each
/// piece would need, alone on the board, to reach a cell that will have it. For tiles that is the Manhattan
/// distance. For frogs it is sharper: how far the pieces have to go in all, over the reach.
///
/// One move lowers it by at most one. A* and IDA* rely on that.
class Heuristic {
 public:
  explicit Heuristic(const Puzzle& puzzle, HeuristicKind kind = HeuristicKind::Manhattan);

  [[nodiscard]] bool isDisabled() const { return kind_ == HeuristicKind::None; }
  /// In a row of two colours, what the distance is divided by. Elsewhere 0.
  [[nodiscard]] int divisor() const { return isFrogRow_ ? reach_ : 0; }

  [[nodiscard]] int minMoves(int distance) const { return (distance + reach_ - 1) / reach_; }

  /// Whether no moves at all could take this piece to a cell that will have it.
  [[nodiscard]] bool isStranded(Piece piece, int cell) const {
    return !isFrogRow_ && distanceHome(piece, cell) == kUnreachable;
  }

  /// Of the position that has `pieceIn(cell)` in each cell.
  [[nodiscard]] int distance(auto pieceIn) const {
    int sum = 0;
    forEachTerm(pieceIn, [&](int term) { sum += term; });
    return sum;
  }

  template <Space S>
  [[nodiscard]] int distance(const S& space, const S::State& state) const {
    return distance([&](int cell) { return space.piece(state, static_cast<Cell>(cell)); });
  }

  /// What each cell adds to the distance.
  [[nodiscard]] std::vector<int> termsOf(const Position& position) const;

  /// The distance of `next`, which is one move from a position with its gap in `gapBefore`.
  template <Space S>
  [[nodiscard]] int distanceAfter(int before, Cell gapBefore, const S& space, const S::State& next) const {
    if (isFrogRow_) return distance(space, next);
    const Piece piece = space.piece(next, gapBefore);
    return before + distanceHome(piece, gapBefore) - distanceHome(piece, next.gap);
  }

 private:
  /// More than any piece's way across a board.
  static constexpr std::uint8_t kUnreachable = kMaxCells;

  void forEachTerm(auto pieceIn, auto add) const {
    for (int cell = 0, whitesAhead = 0, blacksAhead = 0; cell < cells_; ++cell) {
      const Piece piece = pieceIn(cell);
      if (!isFrogRow_) {
        add(distanceHome(piece, cell));
        continue;
      }
      // Pieces of one colour are alike, so count those that must cross the rim after this cell.
      whitesAhead += int{piece == kWhite} - int{goal_[cell] == kWhite};
      blacksAhead += int{piece == kBlack} - int{goal_[cell] == kBlack};
      add(std::abs(whitesAhead) + std::abs(blacksAhead));
    }
  }

  [[nodiscard]] int distanceHome(Piece piece, int cell) const {
    return distancesHome_[piece * cells_ + cell];
  }
  void computeDistances(const Puzzle& puzzle, Piece piece);

  HeuristicKind kind_;
  bool isFrogRow_;
  int cells_;
  int reach_;
  Position goal_;
  std::vector<std::uint8_t> distancesHome_;
};

}  // namespace hopslide
