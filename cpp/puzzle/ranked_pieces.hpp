#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/packed.hpp"

namespace hopslide {

/// Gives each arrangement of any pieces, repeated or not, its rank in lexicographic order.
///
/// Read the cells in turn. Each piece adds the number of arrangements that have a smaller piece in that
/// cell. That number depends only on which pieces remain, so it is looked up in a table with a row for each
/// multiset of remaining pieces. Walls are not counted.
struct Ranking {
  explicit Ranking(const Puzzle& puzzle);

  /// Returns the number of arrangements without building the table. It is exact below 2^53.
  static double sizeFor(const Puzzle& puzzle);

  std::uint64_t size;
  /// Indexed by row + piece. Row 0 is for when all the pieces remain.
  std::vector<std::uint32_t> smallerCounts;
  /// For each piece, the offset to the row in which one fewer of it remains.
  std::vector<std::uint32_t> stride;
};

/// Packed positions that use their rank as their key. This is only valid if `size()` fits in 32 bits.
template <int Words>
class RankedPieces : public PackedSpace<Words> {
 public:
  explicit RankedPieces(const Puzzle& puzzle)
      : PackedSpace<Words>(puzzle), ranking_(puzzle), cells_(puzzle.board.shape().cells()) {}

  [[nodiscard]] std::uint64_t size() const { return ranking_.size; }

  [[nodiscard]] std::uint32_t key(const PackedSpace<Words>::State& state) const {
    std::uint32_t rank = 0, row = 0;
    std::uint64_t rest = state.words[0];
    // The last cell holds the one piece that is left, and adds nothing.
    for (int cell = 0; cell + 1 < cells_; ++cell, rest >>= this->bits_) {
      const std::uint32_t piece =
          Words == 1 ? rest & this->mask_ : this->piece(state, static_cast<Cell>(cell));
      rank += ranking_.smallerCounts[row + piece];
      row += ranking_.stride[piece];
    }
    return rank;
  }

 private:
  Ranking ranking_;
  int cells_;
};

}  // namespace hopslide
