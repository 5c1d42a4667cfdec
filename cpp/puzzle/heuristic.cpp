#include "puzzle/heuristic.hpp"

#include <algorithm>
#include <span>

namespace hopslide {

Heuristic::Heuristic(const Puzzle& puzzle, HeuristicKind kind)
    : kind_(kind),
      isFrogRow_(kind == HeuristicKind::Manhattan && puzzle.notation.kind == PuzzleKind::Frogs &&
                 isRowOfTwoColours(puzzle)),
      cells_(puzzle.board.shape().cells()),
      reach_(isFrogRow_ ? puzzle.board.shape().reach : 1),
      goal_(puzzle.goal) {
  if (isFrogRow_) return;
  const int highest = std::ranges::max(puzzle.start);
  distancesHome_.resize((highest + 1) * goal_.size());
  for (int piece = 1; piece <= highest; ++piece) computeDistances(puzzle, static_cast<Piece>(piece));
  if (kind == HeuristicKind::Manhattan) return;
  for (std::uint8_t& moves : distancesHome_)
    moves = static_cast<std::uint8_t>(moves > 0 && kind == HeuristicKind::Misplaced);
}

std::vector<int> Heuristic::termsOf(const Position& position) const {
  std::vector<int> terms;
  forEachTerm([&](int cell) { return position[cell]; }, [&](int term) { terms.push_back(term); });
  return terms;
}

/// Runs a BFS outwards from the piece's homes. A wildcard cell is a home if the start has more of this
/// piece than the goal names.
void Heuristic::computeDistances(const Puzzle& puzzle, Piece piece) {
  const std::span distanceHome = std::span(distancesHome_).subspan(piece * goal_.size(), goal_.size());
  const bool canFillWildcard = std::ranges::count(puzzle.start, piece) > std::ranges::count(goal_, piece);
  std::vector<Cell> reached;
  for (Cell cell = 0; cell < static_cast<Cell>(cells_); ++cell) {
    const bool isHome = goal_[cell] == piece || (canFillWildcard && goal_[cell] == kWildcard);
    distanceHome[cell] = isHome ? 0 : kUnreachable;
    if (isHome) reached.push_back(cell);
  }
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Cell into = reached[next];
    for (const Move move : puzzle.board.moves(into)) {
      if (distanceHome[move.to] != kUnreachable || !puzzle.board.allowsDirection(piece, move.to, into))
        continue;
      distanceHome[move.to] = distanceHome[into] + 1;
      reached.push_back(move.to);
    }
  }
}

}  // namespace hopslide
