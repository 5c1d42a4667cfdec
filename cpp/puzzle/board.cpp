#include "puzzle/board.hpp"

#include <algorithm>

namespace hopslide {
namespace {

std::vector<Move> movesFrom(int gap, const Shape& shape, std::string_view order) {
  std::vector<Move> moves;
  for (char direction : order) {
    const int down = int{direction == 'D'} - int{direction == 'U'};
    const int right = int{direction == 'R'} - int{direction == 'L'};
    const bool isRightToLeft = order.find('R') < order.find('L');
    // Far hops come first on the side that is tried first, so that a row is swept in one direction.
    const bool farFirst = direction == (isRightToLeft ? 'R' : 'L');
    for (int nth = 1; nth <= shape.reach; ++nth) {
      const int distance = farFirst ? shape.reach + 1 - nth : nth;
      const int row = gap / shape.columns + down * distance;
      const int column = gap % shape.columns + right * distance;
      if (row < 0 || row >= shape.rows || column < 0 || column >= shape.columns) continue;
      moves.push_back({.to = static_cast<Cell>(row * shape.columns + column)});
    }
  }
  return moves;
}

}  // namespace

Board::Board(Shape shape, std::string_view order) : shape_(shape) {
  for (int gap = 0; gap < shape.cells(); ++gap) {
    adjacent_.push_back(movesFrom(gap, shape, order));
    mostMoves_ = std::max(mostMoves_, static_cast<int>(adjacent_.back().size()));
  }
  for (int gap = 0; gap < shape.cells(); ++gap) {
    for (Move& move : adjacent_[gap]) {
      const auto& onward = adjacent_[move.to];
      move.back = static_cast<std::uint16_t>(std::ranges::find(onward, gap, &Move::to) - onward.begin());
    }
  }
}

bool Board::allows(Cell gap, int to) const {
  return std::ranges::any_of(moves(gap), [to](Move move) { return move.to == to; });
}

Cell gapOf(const Position& position) {
  return static_cast<Cell>(std::ranges::find(position, kGap) - position.begin());
}

Position moved(Position position, Cell to) {
  std::swap(position[gapOf(position)], position[to]);
  return position;
}

}  // namespace hopslide
