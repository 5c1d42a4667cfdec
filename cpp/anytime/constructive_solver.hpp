#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// Solves a frame or a row as a person does: it fills a cell, and never touches it again. That cannot fail,
/// and takes two or three times the fewest moves. For a puzzle that is decided by reasoning, and has a route.
class ConstructiveSolver {
 public:
  explicit ConstructiveSolver(Puzzle puzzle);

  /// Fills the next cell, or the few that can only be filled together. `Found` when all are filled.
  Status advance();
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  [[nodiscard]] std::vector<Cell> nextCells() const;
  void slide(Cell to);

  Puzzle puzzle_;  ///< Its start is the position so far, and its goal has the gap in the last cell.
  std::vector<std::uint8_t> isFilled_;
  Route route_;
  Route lastMoves_;  ///< From the true goal to that one.
};

}  // namespace hopslide
