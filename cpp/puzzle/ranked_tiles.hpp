#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puzzle/board.hpp"

namespace hopslide {

/// Numbers the reachable positions of a small frame: the 3×3 from 0 to 181,439.
///
/// Read the tiles in order, skipping the gap. Give tile t a digit, the count of smaller tiles after
/// it, with weight (t-1)!/2; parity settles tile 2's digit, so it has none. A sideways move changes
/// no digit, and a vertical move changes one digit by one for each tile that is passed.
class RankedTiles {
 public:
  static constexpr int kMostCells = 12;

  struct State {
    std::uint64_t tiles;  ///< Four bits a cell.
    std::uint32_t rank;
    Cell gap;
    bool operator==(const State& other) const { return tiles == other.tiles; }
  };

  explicit RankedTiles(const Shape& shape) : cells_(shape.cells()) {
    std::uint32_t weight = 1;
    for (int high = 3; high < cells_; weight *= high++) {
      for (int low = 1; low < high; ++low) {
        overtaking_[low][high] = weight;
        overtaking_[high][low] = 0 - weight;
      }
    }
    ranks_ = weight;
    for (auto& past : overtaking_) {
      for (int pair = 16; pair < 256; ++pair) past[pair] = past[pair % 16] + past[pair / 16];
    }
  }

  [[nodiscard]] std::uint64_t size() const { return std::uint64_t{ranks_} * cells_; }
  [[nodiscard, gnu::always_inline]] std::uint32_t key(const State& state) const {
    return state.rank * cells_ + state.gap;
  }
  [[nodiscard, gnu::always_inline]] Piece piece(const State& state, Cell cell) const {
    return (state.tiles >> (4 * cell)) & 15;
  }

  [[nodiscard]] State encode(const Position& position) const {
    State state{.gap = gapOf(position)};
    for (int cell = 0; cell < cells_; ++cell) {
      state.tiles |= std::uint64_t{position[cell]} << (4 * cell);
      for (int later = cell + 1; later < cells_; ++later) {
        if (position[later] < position[cell]) state.rank += overtaking_[position[later]][position[cell]];
      }
    }
    return state;
  }

  [[nodiscard, gnu::always_inline]] State moved(const State& state, Cell to) const {
    const std::uint64_t tile = piece(state, to);
    const int first = std::min(to, state.gap), last = std::max(to, state.gap);
    std::uint64_t passed = (state.tiles & ((std::uint64_t{1} << (4 * last)) - 1)) >> (4 * first) >> 4;
    std::uint32_t change = 0;
    do change += overtaking_[tile][passed % 256];
    while ((passed /= 256) != 0);
    const std::uint64_t tiles = state.tiles ^ (tile << (4 * to)) ^ (tile << (4 * state.gap));
    return {tiles, state.rank + (to < state.gap ? change : 0 - change), to};
  }

 private:
  int cells_;
  std::uint32_t ranks_;
  /// [a][b]: the change in rank, modulo 2^32, when tile a goes from before tile b to after it.
  /// b may be two tiles, four bits each, so that a 3×3 move is one look-up and no branch.
  std::array<std::array<std::uint32_t, 256>, kMostCells> overtaking_{};
};

}  // namespace hopslide
