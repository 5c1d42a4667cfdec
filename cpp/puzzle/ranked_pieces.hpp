#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/packed.hpp"

namespace hopslide {

/// Numbers the arrangements of any pieces, repeated or not, in dictionary order.
///
/// Read the cells in turn. Each piece adds the arrangements that would have had a smaller piece
/// there, and how many those are depends only on which pieces are still to come. So it is looked up,
/// in a table with a row for each choice of pieces. Walls are left out of the count.
struct Ranking {
  explicit Ranking(const Puzzle& puzzle);

  /// Without the cost of the table. Exact while it is below 2^53.
  static double sizeFor(const Puzzle& puzzle);

  std::uint64_t size;
  std::vector<std::uint32_t> smallerCounts;  ///< [row + piece], where row 0 is for all of the pieces.
  std::vector<std::uint32_t> stride;         ///< For each piece, how far on the row without it is.
};

/// Packed positions with their rank as their key. Meaningful while size() fits in 32 bits.
template <int Words>
class RankedPieces : public Packed<Words> {
 public:
  explicit RankedPieces(const Puzzle& puzzle)
      : Packed<Words>(puzzle), ranking_(puzzle), cells_(puzzle.board.shape().cells()) {}

  [[nodiscard]] std::uint64_t size() const { return ranking_.size; }

  [[nodiscard]] std::uint32_t key(const Packed<Words>::State& state) const {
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
