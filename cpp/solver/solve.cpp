#include "solver/solve.hpp"

#include "solver/fast_tiles.hpp"

namespace hopslide {
namespace {

/// Up to here a frame's positions are so few that searching from both ends beats any estimate.
constexpr int kMostCellsForBidirectional = 9;

/// The fastest search that is optimal and has room.
Algorithm fastest(const Puzzle& puzzle, std::uint64_t bytes) {
  const Shape& shape = puzzle.board.shape();
  if (shape.kind == Kind::Tiles)
    return shape.cells() <= kMostCellsForBidirectional ? Algorithm::Bidirectional : Algorithm::IdaStar;
  // Hashing holds far fewer positions than numbering does, even if that means searching from one end.
  return fitsNumbered(puzzle, 1, bytes) && !fitsNumbered(puzzle, 2, bytes) ? Algorithm::Bfs
                                                                           : Algorithm::Bidirectional;
}

}  // namespace

Solve::Solve(Request request)
    : SearchJob(std::move(request)),
      isAuto_(options_.algorithm == Algorithm::Auto),
      obstacle_(obstacleOf(puzzle_)) {
  if (isAuto_) options_.algorithm = fastest(puzzle_, options_.memory);
  if (obstacle_) return;
  search_ = isAuto_ && options_.algorithm == Algorithm::IdaStar
                ? startFastTiles(puzzle_, memory_)
                : startSearch(puzzle_, options_.algorithm, options_.goalTest, memory_);
}

bool Solve::advance(std::uint64_t budget) {
  if (!search_) return true;
  if (!advanceSearch(budget)) return false;
  // Two arrays of marks can leave too little room for their queues where one would not.
  const bool hasSmallerWay = isAuto_ && search_->status() == Status::OutOfMemory &&
                             options_.algorithm == Algorithm::Bidirectional &&
                             fitsNumbered(puzzle_, 1, options_.memory);
  if (!hasSmallerWay) return true;
  search_.reset();
  memory_.releaseAll();
  options_.algorithm = Algorithm::Bfs;
  search_ = startSearch(puzzle_, options_.algorithm, options_.goalTest, memory_);
  return false;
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
