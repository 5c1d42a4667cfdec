#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "puzzle/board.hpp"

namespace hopslide {

/// The goals that have a name. The first is the one that a lone board is taken to have.
std::span<const std::string_view> goalNames(Kind kind);

/// The goal of that name for a puzzle that begins at `start`.
std::optional<Position> namedGoal(std::string_view name, const Shape& shape, const Position& start);

/// The usual start: tiles in order, or white frogs facing black ones across the empty cup.
Position orderlyPosition(const Shape& shape);

}  // namespace hopslide
