#include "puzzle/puzzle.hpp"

#include <algorithm>
#include <numeric>

#include "puzzle/insertion_sort.hpp"

namespace hopslide {

Notation Notation::tiles(const Shape& shape) {
  const bool isContestGrid = shape.rows == 3 && shape.columns == 3;
  Notation notation{PuzzleKind::Tiles, {"."}, isContestGrid ? kMaxCells : shape.columns, !isContestGrid};
  for (int tile = 1; tile < shape.cells(); ++tile) notation.symbols.push_back(std::to_string(tile));
  return notation;
}

Notation Notation::frogs() { return {PuzzleKind::Frogs, {"*", "W", "B"}, kMaxCells, false}; }

bool hasWildcards(const Position& goal) { return std::ranges::count(goal, kWildcard) > 0; }

bool matches(const Position& position, const Position& goal) {
  return std::ranges::equal(position, goal,
                            [](Piece piece, Piece wanted) { return wanted == kWildcard || piece == wanted; });
}

bool isIsolated(const Puzzle& puzzle, Cell cell) {
  const Board& board = puzzle.board;
  for (int other = 0; other < board.shape().cells(); ++other) {
    if (board.hasMove(static_cast<Cell>(other), cell)) return false;
  }
  return board.moves(cell).empty();
}

std::vector<Position> goalPositions(const Puzzle& puzzle, std::size_t limit) {
  if (!hasWildcards(puzzle.goal)) return {puzzle.goal};
  Position match = puzzle.goal, unplaced = puzzle.start;
  std::vector<std::size_t> wildcardCells;
  for (std::size_t cell = 0; cell < match.size(); ++cell) {
    if (match[cell] == kWildcard && isIsolated(puzzle, static_cast<Cell>(cell)))
      match[cell] = puzzle.start[cell];
    const auto placed = std::ranges::find(unplaced, match[cell]);
    if (match[cell] == kWildcard) {
      wildcardCells.push_back(cell);
    } else if (placed == unplaced.end()) {
      return {};
    } else {
      unplaced.erase(placed);
    }
  }

  std::vector<Position> found;
  insertionSort(unplaced);
  do {
    for (std::size_t nth = 0; nth < wildcardCells.size(); ++nth) match[wildcardCells[nth]] = unplaced[nth];
    found.push_back(match);
  } while (found.size() < limit && std::ranges::next_permutation(unplaced).found);
  return found;
}

std::vector<Position> allGoalPositions(const Puzzle& puzzle) {
  std::vector<Position> found = goalPositions(puzzle, kMaxGoalPositions + 1);
  if (found.size() > kMaxGoalPositions) found.clear();
  return found;
}

bool isTileGrid(const Puzzle& puzzle) {
  const auto [rows, columns, reach] = puzzle.board.shape();
  Position distinct(puzzle.start.size());
  std::iota(distinct.begin(), distinct.end(), kGap);
  return puzzle.board.isLattice() && reach == 1 && std::min(rows, columns) >= kMinSide &&
         std::max(rows, columns) <= kMaxSide && std::ranges::is_permutation(puzzle.start, distinct) &&
         std::ranges::is_permutation(puzzle.goal, distinct);
}

bool hasTwoColours(const Puzzle& puzzle) {
  return std::ranges::max(puzzle.start) <= kBlack && std::ranges::max(puzzle.goal) <= kBlack;
}

bool isRowOfTwoColours(const Puzzle& puzzle) {
  return puzzle.board.isLattice() && puzzle.board.shape().rows == 1 && hasTwoColours(puzzle);
}

}  // namespace hopslide
