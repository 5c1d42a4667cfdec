#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"

namespace hopslide {

/// Numbers the rows that hold the same frogs as a given one: (rank of the colour word, gap).
///
/// The colour word has a bit for each frog, left to right, set for black. Its rank is its place
/// among the words with as many bits set, and is the sum of two look-ups, for its low and high bits.
class RankedFrogs {
 public:
  struct State {
    std::uint32_t blacks;  ///< A bit for each cup.
    Cell gap;
    [[gnu::always_inline]] bool operator==(const State& other) const { return word() == other.word(); }
    [[nodiscard]] std::uint64_t word() const { return (std::uint64_t{gap} << 32) | blacks; }
  };

  explicit RankedFrogs(const Position& row);

  /// The size() of that space, without the cost of its tables.
  [[nodiscard]] static std::uint64_t sizeFor(const Position& row);

  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// Meaningful while size() fits in 32 bits, which only the middle of 31 cups does not.
  [[nodiscard, gnu::always_inline]] std::uint32_t key(State state) const {
    const std::uint32_t colours = state.blacks - (state.blacks & (0 - (1U << state.gap))) / 2;
    if (colours < kLowWords) return lowKey_[colours] + state.gap;
    return highKey_[colours / kLowWords] + lowKey_[colours % kLowWords] + state.gap;
  }

  [[nodiscard]] static Piece piece(State state, Cell cell) {
    if (cell == state.gap) return kGap;
    return ((state.blacks >> cell) & 1) != 0 ? kBlack : kWhite;
  }

  [[nodiscard]] static State encode(const Position& row);

  [[nodiscard, gnu::always_inline]] static State moved(State state, Cell to) {
    const std::uint32_t swapped = state.blacks ^ (1U << state.gap) ^ (1U << to);
    return {(state.blacks & (1U << to)) != 0 ? swapped : state.blacks, to};
  }

 private:
  /// Enough for 15 cups to need only one look-up.
  static constexpr std::uint32_t kLowWords = 1U << 14;

  std::uint64_t size_ = 0;
  std::vector<std::uint32_t> lowKey_, highKey_;
};

}  // namespace hopslide
