#pragma once

#include <array>
#include <span>

#include "anytime/features.hpp"

namespace hopslide {

/// A number for each feature.
using FeatureVector = std::array<double, Features::kCount>;

/// Counts the later tiles in the same row (axis 0) or column that are in linear conflict with the tile in
/// cell `first`.
inline int conflictsIn(const Position& position, const Features& features, int axis, int first) {
  const auto lineOf = [&](int cell) { return axis == 0 ? features.rowOf(cell) : features.columnOf(cell); };
  const auto belongs = [&](int cell) {
    return position[cell] != kGap && lineOf(features.homeOf(position[cell])) == lineOf(cell);
  };
  int count = 0;
  for (int cell = first; belongs(first) && cell < std::ssize(position);
       cell = features.neighbour(cell, 2 * axis))
    count += int{belongs(cell) && features.homeOf(position[cell]) < features.homeOf(position[first])};
  return count;
}

/// Computes the features of a position from scratch. `GridEvaluator` updates their weighted sum
/// incrementally.
inline FeatureVector featureVectorOf(const Position& position, const Puzzle& puzzle,
                                     const Features& features) {
  FeatureVector values{};
  const auto add = [&](std::span<const Features::FeatureValue> some, int times = 1) {
    for (const auto [feature, value] : some)
      values[feature] += static_cast<double>(times * value) / Features::kUnit;
  };
  const int cells = static_cast<int>(position.size());
  std::array<int, kMaxCells> cellOfPiece{};
  for (int cell = 0; cell < cells; ++cell) cellOfPiece[position[cell]] = cell;
  add(features.ofGap(cellOfPiece[kGap]));
  for (int cell = 0; cell < cells; ++cell) {
    const Piece piece = position[cell];
    if (piece != kGap) add(features.ofTile(piece, cell));
    for (const int axis : {0, 1}) {
      const int side = 2 * axis, next = features.neighbour(cell, side),
                goalNeighbourHome = features.neighbour(features.homeOf(piece), side);
      add(features.ofConflict(axis, axis == 0 ? features.rowOf(cell) : features.columnOf(cell)),
          conflictsIn(position, features, axis, cell));
      if (next < cells)
        ++values[features.ofPair(side, features.homeOffsetOf(piece, cell),
                                 features.homeOffsetOf(position[next], next))];
      if (piece == kGap || goalNeighbourHome == cells || puzzle.goal[goalNeighbourHome] == kGap) continue;
      const int goalNeighbour = cellOfPiece[puzzle.goal[goalNeighbourHome]];
      ++values[Features::ofGoalNeighbours(side, features.rowOf(goalNeighbour) - features.rowOf(cell),
                                          features.columnOf(goalNeighbour) - features.columnOf(cell))];
    }
  }
  return values;
}

}  // namespace hopslide
