#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// The goals that have a name. The first is the one that a lone board is taken to have. A board of one's own
/// has none.
std::span<const std::string_view> goalNames(PuzzleKind kind);

/// The goal of that name for a puzzle that begins at `start`.
std::optional<Position> namedGoal(std::string_view name, PuzzleKind kind, const Shape& shape,
                                  const Position& start);

/// Tiles in order, with the gap last.
Position tilesInOrder(const Shape& shape);

}  // namespace hopslide
