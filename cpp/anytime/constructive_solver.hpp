#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// Solves a grid or a row of frogs as a person would: it fills one cell at a time and never disturbs a
/// filled cell. This always succeeds, and takes two or three times the fewest moves. The puzzle must be
/// solvable and satisfy `hasExactSolvabilityTest`.
class ConstructiveSolver {
 public:
  explicit ConstructiveSolver(Puzzle puzzle);

  /// Fills the next cell, or the few cells that can only be filled together. Returns `Found` when all are
  /// filled.
  Status advance();
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  [[nodiscard]] std::vector<Cell> nextCells() const;
  void slide(Cell to);

  /// Its start is the current position, and its goal is the real goal with the gap moved to the last cell.
  Puzzle puzzle_;
  std::vector<std::uint8_t> isFilled_;
  Route route_;
  /// The cells that the gap passed through to get from the real goal to `puzzle_.goal`.
  Route lastMoves_;
};

}  // namespace hopslide
