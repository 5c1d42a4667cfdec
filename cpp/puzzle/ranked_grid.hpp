#pragma once

#include <array>
#include <cstdint>

#include "puzzle/board.hpp"

namespace hopslide {

/// Numbers the reachable positions of a small frame: the 3×3 from 0 to 181,439.
///
/// Read the tiles in order, skipping the gap. Give tile t a digit, the count of smaller tiles after
/// it, with weight (t-1)!/2; parity settles tile 2's digit, so it has none. A sideways move changes
/// no digit, and a vertical move changes one digit by one for each tile that is passed.
class RankedGrid {
 public:
  static constexpr int kMaxCells = 12;

  struct State {
    std::uint64_t tiles;  ///< Four bits a cell.
    std::uint32_t rank;   ///< Times the number of cells.
    Cell gap;
    bool operator==(const State& other) const { return tiles == other.tiles; }
  };

  using Goal = State;
  static constexpr bool kSupportsOneWay = false;

  explicit RankedGrid(const Shape& shape);

  /// The size() of that space, without the cost of its tables.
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
  /// What is the same for every move between two cells.
  struct Slide {
    std::uint64_t bothCells;   ///< A 1 in each.
    std::uint32_t passedMask;  ///< With `passedShift`, picks the tiles between them.
    std::int16_t passedShift, sign;
  };

  int cells_;
  std::array<std::array<Slide, 16>, kMaxCells> slides_{};
  std::uint32_t size_;
  /// [a][b]: the change in rank, modulo 2^32, when tile a goes from before tile b to after it.
  /// b may be two tiles, four bits each, so that a 3×3 move is one look-up and no branch.
  std::array<std::array<std::uint32_t, 256>, kMaxCells> rankChange_{};
};

}  // namespace hopslide
