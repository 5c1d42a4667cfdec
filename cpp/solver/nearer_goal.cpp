#include "solver/nearer_goal.hpp"

#include "puzzle/goals.hpp"
#include "puzzle/heuristic.hpp"

namespace hopslide {
namespace {

constexpr int kMaxCellsToSearch = 9;

int fewestMoves(const Puzzle& puzzle) {
  const Result<Solution> solution = runToEnd(SolveJob({puzzle, {.algorithm = Algorithm::AStar}}));
  return solution ? solution->moves() : -1;
}

}  // namespace

std::optional<std::string_view> nearerGoal(const Solution& solution) {
  const Puzzle& puzzle = solution.puzzle;
  const Shape& shape = puzzle.board.shape();
  if (!puzzle.goalAssumed || shape.cells() > kMaxCellsToSearch || solution.moves() <= 0) return std::nullopt;

  std::optional<std::string_view> nearest;
  // A goal must be nearer than this, which is half the distance to the assumed goal, rounded up.
  int limit = ((solution.isOptimal() ? solution.moves() : fewestMoves(puzzle)) + 1) / 2;
  Puzzle other = puzzle;
  for (const std::string_view name : goalNames(puzzle.notation.kind).subspan(1)) {
    other.goal = namedGoal(name, puzzle.notation.kind, shape, puzzle.start).value_or(puzzle.goal);
    if (Heuristic(other).distance([&](int cell) { return other.start[cell]; }) >= limit) continue;
    if (const int moves = fewestMoves(other); moves >= 0 && moves < limit) {
      nearest = name;
      limit = moves;
    }
  }
  return nearest;
}

}  // namespace hopslide
