#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "puzzle/puzzle.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// This is enough for 100 cells of seven bits.
inline constexpr int kMaxWords = 12;

/// Returns the highest piece number that needs encoding. Higher pieces that are only in the goal can share
/// one number, because they only need to differ from the start's pieces.
inline Piece highestPiece(const Puzzle& puzzle) {
  const Piece inStart = std::ranges::max(puzzle.start);
  const bool goalHasHigherPiece =
      std::ranges::any_of(puzzle.goal, [&](Piece piece) { return piece > inStart && piece != kWildcard; });
  return static_cast<Piece>(inStart + int{goalHasHigherPiece});
}

inline int bitsPerCell(const Puzzle& puzzle) {
  return static_cast<int>(std::bit_width(highestPiece(puzzle) | 1U));
}

inline bool fitsOneWord(const Puzzle& puzzle) {
  return puzzle.board.shape().cells() * bitsPerCell(puzzle) <= 64;
}

/// Encodes any position on any board by packing its pieces into 64-bit words. No cell spans two words.
template <int Words>
class PackedSpace {
 public:
  using Bits = std::array<std::uint64_t, Words>;

  static constexpr bool kSupportsOneWay = true;

  struct State {
    Bits words;
    Cell gap;
  };

  struct Goal {
    Bits words, requiredBits;  ///< `requiredBits` masks the cells that are not wildcards.

    bool operator==(const State& state) const {
      for (int word = 0; word < Words; ++word) {
        if ((state.words[word] & requiredBits[word]) != words[word]) return false;
      }
      return true;
    }
  };

  explicit PackedSpace(const Puzzle& puzzle)
      : bits_(bitsPerCell(puzzle)), mask_((1U << bits_) - 1), highest_(highestPiece(puzzle)) {
    const int perWord = 64 / bits_;
    for (int cell = 0; cell < puzzle.board.shape().cells(); ++cell) {
      slots_[cell] = {static_cast<std::uint8_t>(cell / perWord),
                      static_cast<std::uint8_t>(cell % perWord * bits_)};
    }
  }

  /// Returns a hash. It has no collisions if positions fit in one word.
  [[nodiscard]] std::uint64_t key(const State& state) const {
    std::uint64_t hash = 0;
    for (std::uint64_t word : state.words) hash = mix(hash ^ word);
    return hash;
  }

  [[nodiscard]] Piece piece(const State& state, Cell cell) const {
    return (state.words[wordOf(cell)] >> slots_[cell].shift) & mask_;
  }

  [[nodiscard]] State encode(const Position& position) const {
    return {goal(position).words, gapOf(position)};
  }

  [[nodiscard]] Goal goal(const Position& position) const {
    Goal goal{};
    for (Cell cell = 0; cell < static_cast<Cell>(position.size()); ++cell) {
      if (position[cell] == kWildcard) continue;
      toggle(goal.words, cell, std::min(position[cell], highest_));
      toggle(goal.requiredBits, cell, mask_);
    }
    return goal;
  }

  [[nodiscard]] State moved(State state, Cell to) const {
    const Piece movingPiece = piece(state, to);
    toggle(state.words, to, movingPiece);
    toggle(state.words, state.gap, movingPiece);
    state.gap = to;
    return state;
  }

 protected:
  int bits_;
  std::uint32_t mask_;

 private:
  struct Slot {
    std::uint8_t word, shift;
  };

  [[nodiscard]] int wordOf(Cell cell) const { return Words == 1 ? 0 : slots_[cell].word; }
  void toggle(Bits& words, Cell cell, std::uint64_t piece) const {
    words[wordOf(cell)] ^= piece << slots_[cell].shift;
  }

  Piece highest_;
  std::array<Slot, kMaxCells> slots_{};
};

}  // namespace hopslide
