#pragma once

#include <array>
#include <cstdint>

#include "puzzle/board.hpp"

namespace hopslide {

/// Gives each reachable position of a small grid a unique number, from 0 to 181,439 for the 3×3.
///
/// Read the tiles in order, skipping the gap. Tile t contributes a digit, the count of smaller tiles after
/// it, with weight (t-1)!/2. Parity determines the digit of tile 2, so that is left out. A horizontal move
/// changes no digit, and a vertical move changes one digit by one for each tile that it passes.
class RankedGrid {
 public:
  static constexpr int kMaxCells = 12;

  struct State {
    std::uint64_t tiles;  ///< The tile in each cell, packed in four bits.
    std::uint32_t rank;   ///< The rank of the tiles' order, multiplied by the number of cells.
    Cell gap;
    bool operator==(const State& other) const { return tiles == other.tiles; }
  };

  using Goal = State;
  static constexpr bool kSupportsOneWay = false;

  explicit RankedGrid(const Shape& shape);

  /// Returns what `size()` would be, without building the lookup tables.
  [[nodiscard]] static std::uint64_t sizeFor(const Shape& shape);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint32_t key(const State& state) const { return state.rank + state.gap; }
  [[nodiscard]] Piece piece(const State& state, Cell cell) const { return (state.tiles >> (4 * cell)) & 15; }

  [[nodiscard]] State encode(const Position& position) const;
  [[nodiscard]] Goal goal(const Position& position) const { return encode(position); }

  [[nodiscard]] State moved(const State& state, Cell to) const {
    const std::uint64_t tile = piece(state, to);
    const Slide& slide = slides_[state.gap][to];
    const std::uint32_t passed = (state.tiles >> slide.passedShift) & slide.passedMask;
    const auto& changes = rankChange_[tile];
    std::uint32_t change = changes[passed % 256];
    if (passed >= 256) [[unlikely]]
      change += changes[passed / 256 % 256] + changes[passed / 65536];
    return {state.tiles ^ (tile * slide.bothCells), state.rank + change * slide.sign, to};
  }

 private:
  /// Precomputed values for a move between two particular cells.
  struct Slide {
    /// Has a 1 in each of the two cells, so that XOR with `tile * bothCells` moves the tile between them.
    std::uint64_t bothCells;
    /// Together with `passedShift`, extracts the tiles between the two cells.
    std::uint32_t passedMask;
    std::int16_t passedShift, sign;
  };

  int cells_;
  std::array<std::array<Slide, 16>, kMaxCells> slides_{};
  std::uint32_t size_;
  /// Entry [a][b] is the change in rank, modulo 2^32, when tile a moves from before tile b to after it. b
  /// may hold two tiles of four bits each, so that a move on the 3×3 needs one lookup and no branch.
  std::array<std::array<std::uint32_t, 256>, kMaxCells> rankChange_{};
};

}  // namespace hopslide
