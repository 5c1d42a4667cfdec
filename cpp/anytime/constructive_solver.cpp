#include "anytime/constructive_solver.hpp"

#include <algorithm>
#include <ranges>

#include "solver/search.hpp"

namespace hopslide {

ConstructiveSolver::ConstructiveSolver(Puzzle puzzle)
    : puzzle_(std::move(puzzle)), isFilled_(puzzle_.start.size()), route_(1, gapOf(puzzle_.start)) {
  const Shape& shape = puzzle_.board.shape();
  for (Cell gap = gapOf(puzzle_.goal); gap + 1 < shape.cells();) {
    lastMoves_.push_back(gap);
    gap += gap + shape.columns < shape.cells() ? shape.columns : 1;
    puzzle_.goal = moved(puzzle_.goal, gap);
  }
}

/// Cells are filled row by row, and in the last two rows column by column. The last two cells of a row or
/// column are filled together, because the last one cannot be filled alone. So are the three cells of the
/// final corner, whose tiles can only rotate.
std::vector<Cell> ConstructiveSolver::nextCells() const {
  const auto [rows, columns, reach] = puzzle_.board.shape();
  const auto first = static_cast<Cell>(std::ranges::find(isFilled_, 0) - isFilled_.begin());
  const auto right = static_cast<Cell>(first + 1), below = static_cast<Cell>(first + columns);
  const bool isLineEnding = first % columns + 2 == columns, isInLastTwoRows = first / columns + 2 == rows;
  std::vector<Cell> cells;
  if (first + 1 < rows * columns) cells.push_back(first);
  if (rows > 1 && isLineEnding) cells.push_back(right);
  if (isInLastTwoRows) cells.push_back(below);
  return cells;
}

Status ConstructiveSolver::advance() {
  const std::vector<Cell> cells = nextCells();
  if (cells.empty()) {
    for (const Cell to : std::views::reverse(lastMoves_)) slide(to);
    return Status::Found;
  }

  // Solve a smaller puzzle in which only the pieces that belong in `cells` are distinct, and no move enters a
  // filled cell.
  constexpr Piece kOther = 1;
  const Shape& shape = puzzle_.board.shape();
  Adjacency table = rowColumnTable(shape);
  for (std::vector<Cell>& moves : table) std::erase_if(moves, [this](Cell to) { return isFilled_[to] != 0; });
  Puzzle subproblem{Board(shape, table),
                    {PuzzleKind::Custom},
                    Position(shape.cells(), kOther),
                    Position(shape.cells(), kWildcard)};
  subproblem.start[route_.back()] = kGap;
  for (Piece piece = kOther; const Cell cell : cells) {
    std::size_t from = 0;
    while (isFilled_[from] != 0 || puzzle_.start[from] != puzzle_.goal[cell]) ++from;
    subproblem.start[from] = subproblem.goal[cell] = ++piece;
  }

  MemoryBudget memory(UINT32_MAX);
  const auto search = startSearch(subproblem, {Algorithm::Greedy}, GoalTest::Generate, memory);
  // This search holds only a few thousand positions, so it fails only if there is no memory at all.
  if (search->advance(UINT64_MAX) != Status::Found) return Status::OutOfMemory;
  for (const Cell to : search->route()) slide(to);
  for (const Cell cell : cells) isFilled_[cell] = 1;
  return Status::Running;
}

void ConstructiveSolver::slide(Cell to) {
  if (to == route_.back()) return;
  puzzle_.start = moved(std::move(puzzle_.start), to);
  if (route_.size() > 1 && route_[route_.size() - 2] == to) {
    route_.pop_back();
  } else {
    route_.push_back(to);
  }
}

}  // namespace hopslide
