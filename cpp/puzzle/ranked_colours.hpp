#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"

namespace hopslide {

/// Gives each arrangement of pieces of two colours, such as frogs or knights, a unique number. The number
/// combines the rank of the colour word with the gap's cell.
///
/// The colour word has a bit for each piece in reading order, set for black. Its rank is its index among
/// the words with the same number of set bits. The rank is the sum of two lookups, one for the low bits and
/// one for the high bits.
class RankedColours {
 public:
  static constexpr int kMaxCells = 27;

  /// A state is a single 32-bit word, because the queues of a large search hold millions of them.
  struct State {
    std::uint32_t gap : 5;
    std::uint32_t blacks : kMaxCells;  ///< A bit for each cell.
    bool operator==(const State& other) const {
      return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
    }
  };

  using Goal = State;
  static constexpr bool kSupportsOneWay = false;

  explicit RankedColours(const Position& row);

  /// Returns what `size()` would be, without building the lookup tables.
  [[nodiscard]] static std::uint64_t sizeFor(const Position& row);

  [[nodiscard]] std::uint64_t size() const { return size_; }

  [[nodiscard]] std::uint32_t key(State state) const {
    const std::uint32_t colours = state.blacks - (state.blacks & (0 - (1U << state.gap))) / 2;
    if (colours < kLowWords) return lowKey_[colours] + state.gap;
    return highKey_[colours / kLowWords] + lowKey_[colours % kLowWords] + state.gap;
  }

  [[nodiscard]] static Piece piece(State state, Cell cell) {
    if (cell == state.gap) return kGap;
    return ((state.blacks >> cell) & 1) != 0 ? kBlack : kWhite;
  }

  [[nodiscard]] static State encode(const Position& row);
  [[nodiscard]] static Goal goal(const Position& row) { return encode(row); }

  [[nodiscard]] static State moved(State state, Cell to) {
    const std::uint32_t swapped = state.blacks ^ (1U << state.gap) ^ (1U << to);
    return {to, (state.blacks & (1U << to)) != 0 ? swapped : state.blacks};
  }

 private:
  /// This is large enough for 15 cups to need only one lookup.
  static constexpr std::uint32_t kLowWords = 1U << 14;

  std::uint64_t size_ = 0;
  std::vector<std::uint32_t> lowKey_, highKey_;
};

}  // namespace hopslide
