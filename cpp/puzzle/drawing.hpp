#pragma once

#include <vector>

#include "puzzle/board.hpp"

namespace hopslide {

struct Point {
  double x, y;
};

/// A point for each cell. No two are nearer than 1, and the least x and y are 0.
struct Drawing {
  Geometry geometry;
  std::vector<Point> points;
};

/// Worked out on demand, since only a view needs it. A table that names no figure is drawn as the
/// lattice or the ring that it nearly is, so that a wrong entry stands out; else by its distances.
Drawing drawingOf(const Board& board);

}  // namespace hopslide
