#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "puzzle/board.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

inline int bitsPerCell(const Shape& shape) {
  return shape.kind == Kind::Frogs ? 2 : static_cast<int>(std::bit_width(shape.cells() - 1U));
}

/// The 64-bit words that a position needs when no cell lies across two of them.
inline int wordsPerPosition(const Shape& shape) {
  const int cellsPerWord = 64 / bitsPerCell(shape);
  return (shape.cells() + cellsPerWord - 1) / cellsPerWord;
}

/// Any position of any board, as its pieces' bits side by side: for spaces too large to number.
template <int Words>
class Packed {
 public:
  struct Bits : std::array<std::uint64_t, Words> {
    /// std::array's comparison calls memcmp even for one word, when compiled for size.
    [[gnu::always_inline]] bool operator==(const Bits& other) const {
      return (*this)[0] == other[0] && (Words == 1 || std::ranges::equal(*this, other));
    }
  };

  struct State {
    Bits words;
    Cell gap;
    bool operator==(const State& other) const { return words == other.words; }
  };

  explicit Packed(const Shape& shape) : mask_((1U << bitsPerCell(shape)) - 1) {
    const int bits = bitsPerCell(shape), perWord = 64 / bits;
    for (int cell = 0; cell < shape.cells(); ++cell) {
      slots_[cell] = {static_cast<std::uint8_t>(cell / perWord),
                      static_cast<std::uint8_t>(cell % perWord * bits)};
    }
  }

  /// A hash. Positions of one word never share one.
  [[nodiscard, gnu::always_inline, gnu::flatten]] std::uint64_t key(const State& state) const {
    std::uint64_t hash = 0;
    for (std::uint64_t word : state.words) hash = mix(hash ^ word);
    return hash;
  }

  [[nodiscard, gnu::always_inline]] Piece piece(const State& state, Cell cell) const {
    return (state.words[wordOf(cell)] >> slots_[cell].shift) & mask_;
  }

  [[nodiscard]] State encode(const Position& position) const {
    State state{.gap = gapOf(position)};
    for (std::size_t cell = 0; cell < position.size(); ++cell)
      toggle(state, static_cast<Cell>(cell), position[cell]);
    return state;
  }

  [[nodiscard, gnu::always_inline]] State moved(State state, Cell to) const {
    const Piece mover = piece(state, to);
    toggle(state, to, mover);
    toggle(state, state.gap, mover);
    state.gap = to;
    return state;
  }

 private:
  struct Slot {
    std::uint8_t word, shift;
  };

  [[nodiscard]] int wordOf(Cell cell) const { return Words == 1 ? 0 : slots_[cell].word; }
  [[gnu::always_inline]] void toggle(State& state, Cell cell, std::uint64_t piece) const {
    state.words[wordOf(cell)] ^= piece << slots_[cell].shift;
  }

  std::uint32_t mask_;
  std::array<Slot, std::size_t{kMaxSide} * kMaxSide> slots_{};
};

}  // namespace hopslide
