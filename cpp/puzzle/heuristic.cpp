#include "puzzle/heuristic.hpp"

namespace hopslide {

Heuristic::Heuristic(const Puzzle& puzzle)
    : kind_(puzzle.board.shape().kind),
      cells_(puzzle.board.shape().cells()),
      reach_(puzzle.board.shape().reach),
      goal_(puzzle.goal) {
  if (kind_ == Kind::Frogs) return;
  const int width = puzzle.board.shape().columns;
  away_.resize(goal_.size() * goal_.size());
  for (int home = 0; home < cells_; ++home) {
    if (goal_[home] == kGap) continue;
    for (int cell = 0; cell < cells_; ++cell) {
      const int steps = std::abs(cell / width - home / width) + std::abs(cell % width - home % width);
      away_[goal_[home] * cells_ + cell] = static_cast<std::uint8_t>(steps);
    }
  }
}

}  // namespace hopslide
