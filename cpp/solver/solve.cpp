#include "solver/solve.hpp"

namespace hopslide {
namespace {

/// The fastest search that is optimal and has room.
Algorithm fastest(const Puzzle& puzzle, std::uint64_t bytes) {
  if (puzzle.board.shape().kind == Kind::Tiles) {
    return puzzle.board.shape().cells() <= 10 && fitsNumbered(puzzle, 2, bytes) ? Algorithm::Bidirectional
                                                                                : Algorithm::IdaStar;
  }
  if (fitsNumbered(puzzle, 2, bytes)) return Algorithm::Bidirectional;
  return fitsNumbered(puzzle, 1, bytes) ? Algorithm::Bfs : Algorithm::AStar;
}

}  // namespace

Solve::Solve(Request request) : SearchJob(std::move(request)), obstacle_(obstacleOf(puzzle_)) {
  if (options_.algorithm == Algorithm::Auto) options_.algorithm = fastest(puzzle_, options_.memory);
  if (!obstacle_) search_ = startSearch(puzzle_, options_.algorithm, options_.goalTest, memory_);
}

Result<Solution> Solve::result() const {
  Solution solution{puzzle_, options_.algorithm, progress().counts, {}, obstacle_};
  if (obstacle_) return solution;

  if (search_->status() == Status::Found) {
    solution.route = search_->route();
    // A path is handed over as text, and one from DFS can outweigh the search that found it.
    const std::uint64_t bytesPerPosition = 64 + 6 * puzzle_.start.size();
    if (solution.route.size() * bytesPerPosition <= options_.memory) return solution;
  }
  return refuse(limitReached());
}

}  // namespace hopslide
