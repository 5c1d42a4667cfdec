#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Lists the named goals. The first is the default when only a start is given. Custom boards have none.
std::span<const std::string_view> goalNames(PuzzleKind kind);

/// Whether any kind of puzzle has a goal of that name.
bool isGoalName(std::string_view name);

/// Returns the goal of that name for a puzzle that begins at `start`.
std::optional<Position> namedGoal(std::string_view name, PuzzleKind kind, const Shape& shape,
                                  const Position& start);

/// Returns the tiles in order, with the gap last.
Position tilesInOrder(const Shape& shape);

}  // namespace hopslide
