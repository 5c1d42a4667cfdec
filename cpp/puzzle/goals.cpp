#include "puzzle/goals.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace hopslide {
namespace {

/// Returns the tiles in a clockwise spiral from the top left, with the gap at its end.
Position snail(const Shape& shape) {
  Position position(shape.cells(), kGap);
  int row = 0, column = 0, down = 0, right = 1;
  for (int tile = 1; tile < shape.cells(); ++tile) {
    position[row * shape.columns + column] = static_cast<Piece>(tile);
    const int nextRow = row + down, nextColumn = column + right;
    const bool isInside =
        nextRow >= 0 && nextRow < shape.rows && nextColumn >= 0 && nextColumn < shape.columns;
    if (!isInside || position[nextRow * shape.columns + nextColumn] != kGap)
      down = std::exchange(right, -down);
    row += down;
    column += right;
  }
  return position;
}

}  // namespace

std::span<const std::string_view> goalNames(PuzzleKind kind) {
  static constexpr std::array<std::string_view, 3> kForTiles{"blank-last", "blank-first", "snail"};
  static constexpr std::array<std::string_view, 1> kForFrogs{"mirror"};
  if (kind == PuzzleKind::Tiles) return kForTiles;
  if (kind == PuzzleKind::Frogs) return kForFrogs;
  return {};
}

bool isGoalName(std::string_view name) {
  return std::ranges::count(goalNames(PuzzleKind::Tiles), name) +
             std::ranges::count(goalNames(PuzzleKind::Frogs), name) >
         0;
}

std::optional<Position> namedGoal(std::string_view name, PuzzleKind kind, const Shape& shape,
                                  const Position& start) {
  if (std::ranges::count(goalNames(kind), name) == 0) return std::nullopt;
  if (name == "mirror") return Position(start.rbegin(), start.rend());
  if (name == "snail") return snail(shape);
  if (name == "blank-last") return tilesInOrder(shape);
  Position position(shape.cells());
  std::iota(position.begin(), position.end(), kGap);
  return position;
}

Position tilesInOrder(const Shape& shape) {
  Position position(shape.cells());
  std::iota(position.begin(), position.end(), Piece{1});
  position.back() = kGap;
  return position;
}

}  // namespace hopslide
