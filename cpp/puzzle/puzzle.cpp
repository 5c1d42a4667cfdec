#include "puzzle/puzzle.hpp"

#include <algorithm>
#include <numeric>

#include "puzzle/insertion_sort.hpp"

namespace hopslide {

Spelling Spelling::tiles(const Shape& shape) {
  const bool isContestFrame = shape.rows == 3 && shape.columns == 3;
  Spelling spelling{Kind::Tiles, {"."}, isContestFrame ? kMaxCells : shape.columns, !isContestFrame};
  for (int tile = 1; tile < shape.cells(); ++tile) spelling.symbols.push_back(std::to_string(tile));
  return spelling;
}

Spelling Spelling::frogs() { return {Kind::Frogs, {"*", "W", "B"}, kMaxCells, false}; }

bool isOpen(const Position& goal) { return std::ranges::count(goal, kAny) > 0; }

bool matches(const Position& position, const Position& goal) {
  return std::ranges::equal(position, goal,
                            [](Piece piece, Piece wanted) { return wanted == kAny || piece == wanted; });
}

bool isFixed(const Puzzle& puzzle, Cell cell) {
  const Board& board = puzzle.board;
  for (int other = 0; other < board.shape().cells(); ++other) {
    if (board.joins(static_cast<Cell>(other), cell)) return false;
  }
  return board.moves(cell).empty();
}

std::vector<Position> matchesOf(const Puzzle& puzzle, std::size_t most) {
  if (!isOpen(puzzle.goal)) return {puzzle.goal};
  Position match = puzzle.goal, spare = puzzle.start;
  std::vector<std::size_t> open;
  for (std::size_t cell = 0; cell < match.size(); ++cell) {
    if (match[cell] == kAny && isFixed(puzzle, static_cast<Cell>(cell))) match[cell] = puzzle.start[cell];
    const auto placed = std::ranges::find(spare, match[cell]);
    if (match[cell] == kAny) {
      open.push_back(cell);
    } else if (placed == spare.end()) {
      return {};
    } else {
      spare.erase(placed);
    }
  }

  std::vector<Position> found;
  sortFew(spare);
  do {
    for (std::size_t nth = 0; nth < open.size(); ++nth) match[open[nth]] = spare[nth];
    found.push_back(match);
  } while (found.size() < most && std::ranges::next_permutation(spare).found);
  return found;
}

std::vector<Position> everyMatch(const Puzzle& puzzle) {
  std::vector<Position> found = matchesOf(puzzle, kMostMatches + 1);
  if (found.size() > kMostMatches) found.clear();
  return found;
}

bool isFrame(const Puzzle& puzzle) {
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
