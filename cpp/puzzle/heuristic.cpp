#include "puzzle/heuristic.hpp"

#include <algorithm>
#include <span>

namespace hopslide {

Heuristic::Heuristic(const Puzzle& puzzle, Estimate estimate)
    : estimate_(estimate),
      isRow_(estimate == Estimate::Manhattan && puzzle.spelling.kind == Kind::Frogs &&
             isRowOfTwoColours(puzzle)),
      cells_(puzzle.board.shape().cells()),
      reach_(isRow_ ? puzzle.board.shape().reach : 1),
      goal_(puzzle.goal) {
  if (isRow_) return;
  const int highest = std::ranges::max(puzzle.start);
  away_.resize((highest + 1) * goal_.size());
  for (int piece = 1; piece <= highest; ++piece) measure(puzzle, static_cast<Piece>(piece));
  if (estimate == Estimate::Manhattan) return;
  for (std::uint8_t& moves : away_)
    moves = static_cast<std::uint8_t>(moves > 0 && estimate == Estimate::Misplaced);
}

std::vector<int> Heuristic::termsOf(const Position& position) const {
  std::vector<int> terms;
  eachTerm([&](int cell) { return position[cell]; }, [&](int term) { terms.push_back(term); });
  return terms;
}

/// BFS outwards from the cells that will have the piece. An open cell will, if the goal leaves some of its
/// kind over.
void Heuristic::measure(const Puzzle& puzzle, Piece piece) {
  const std::span away = std::span(away_).subspan(piece * goal_.size(), goal_.size());
  const bool isSpare = std::ranges::count(puzzle.start, piece) > std::ranges::count(goal_, piece);
  std::vector<Cell> reached;
  for (Cell cell = 0; cell < static_cast<Cell>(cells_); ++cell) {
    const bool isHome = goal_[cell] == piece || (isSpare && goal_[cell] == kAny);
    away[cell] = isHome ? 0 : kNever;
    if (isHome) reached.push_back(cell);
  }
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Cell into = reached[next];
    for (const Move move : puzzle.board.moves(into)) {
      if (away[move.to] != kNever || !puzzle.board.lets(piece, move.to, into)) continue;
      away[move.to] = away[into] + 1;
      reached.push_back(move.to);
    }
  }
}

}  // namespace hopslide
