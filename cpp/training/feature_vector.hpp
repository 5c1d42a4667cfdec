#pragma once

#include <array>
#include <span>

#include "anytime/features.hpp"

namespace hopslide {

/// A number for each feature.
using Amounts = std::array<double, Features::kCount>;

/// The pairs of tiles in one row (axis 0) or column that belong there, but the other way round.
inline int conflictsIn(const Position& position, const Features& features, int axis, int first) {
  const auto lineOf = [&](int cell) { return axis == 0 ? features.rowOf(cell) : features.columnOf(cell); };
  const auto belongs = [&](int cell) {
    return position[cell] != kGap && lineOf(features.homeOf(position[cell])) == lineOf(cell);
  };
  int count = 0;
  for (int cell = first; belongs(first) && cell < std::ssize(position);
       cell = features.beside(cell, 2 * axis))
    count += int{belongs(cell) && features.homeOf(position[cell]) < features.homeOf(position[first])};
  return count;
}

/// How much of each feature a position has, counted from nothing. FrameAppraiser keeps their weighed sum up
/// to date.
inline Amounts amountsIn(const Position& position, const Puzzle& puzzle, const Features& features) {
  Amounts amounts{};
  const auto add = [&](std::span<const Features::Amount> some, int times = 1) {
    for (const auto [feature, amount] : some)
      amounts[feature] += static_cast<double>(times * amount) / Features::kWhole;
  };
  const int cells = static_cast<int>(position.size());
  std::array<int, kMaxCells> places{};
  for (int cell = 0; cell < cells; ++cell) places[position[cell]] = cell;
  add(features.ofGap(places[kGap]));
  for (int cell = 0; cell < cells; ++cell) {
    const Piece piece = position[cell];
    if (piece != kGap) add(features.ofTile(piece, cell));
    for (const int axis : {0, 1}) {
      const int side = 2 * axis, next = features.beside(cell, side),
                mateHome = features.beside(features.homeOf(piece), side);
      add(features.ofConflict(axis, axis == 0 ? features.rowOf(cell) : features.columnOf(cell)),
          conflictsIn(position, features, axis, cell));
      if (next < cells)
        ++amounts[features.ofPair(side, features.pullOf(piece, cell), features.pullOf(position[next], next))];
      if (piece == kGap || mateHome == cells || puzzle.goal[mateHome] == kGap) continue;
      const int mate = places[puzzle.goal[mateHome]];
      ++amounts[Features::ofMates(side, features.rowOf(mate) - features.rowOf(cell),
                                  features.columnOf(mate) - features.columnOf(cell))];
    }
  }
  return amounts;
}

}  // namespace hopslide
