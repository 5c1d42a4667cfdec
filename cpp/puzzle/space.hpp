#pragma once

#include <concepts>
#include <cstdint>

#include "puzzle/board.hpp"

namespace hopslide {

/// A state space: a way to encode positions as small values, make moves on them and compare them with a
/// goal. The searches are templates over it.
template <class S>
concept Space = requires(const S& space, const S::State& state, const Position& position, Cell cell) {
  // If this is false, searches skip the check for one-way pieces.
  { S::kSupportsOneWay } -> std::convertible_to<bool>;
  { state.gap } -> std::convertible_to<Cell>;
  { space.encode(position) } -> std::same_as<typename S::State>;
  { space.piece(state, cell) } -> std::same_as<Piece>;
  { space.moved(state, cell) } -> std::same_as<typename S::State>;
  { space.key(state) } -> std::convertible_to<std::uint64_t>;
  { space.goal(position) } -> std::same_as<typename S::Goal>;
  { space.goal(position) == state } -> std::same_as<bool>;
};

/// A space in which each reachable position has a unique key below `size()`, so keys can index an array.
template <class S>
concept DenseSpace = Space<S> && requires(const S& space) {
  { space.size() } -> std::same_as<std::uint64_t>;
};

template <Space S>
Position decode(const S& space, const typename S::State& state, int cells) {
  Position position(cells);
  for (int cell = 0; cell < cells; ++cell) position[cell] = space.piece(state, static_cast<Cell>(cell));
  return position;
}

}  // namespace hopslide
