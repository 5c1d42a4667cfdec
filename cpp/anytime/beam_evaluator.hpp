#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// How a position looks to a beam search.
struct Appraisal {
  /// Lower is more promising. Only differences matter, and it bounds nothing.
  int score = 0;
  std::int16_t atLeast = 0;  ///< The moves left, which is a true bound.
};

/// A position as a beam holds it.
struct Node {
  const Piece* cells;          ///< One more than the board has. The last, which stands for "outside", is 0.
  const std::uint8_t* places;  ///< For each piece that has no twin, its cell.
  Cell gap;
  Appraisal appraisal;
};

class Appraiser {
 public:
  virtual ~Appraiser() = default;

  /// Of the position after the gap has swapped with the piece in `to`.
  virtual Appraisal after(const Node& node, Cell to) = 0;
};

/// The best there is for the puzzle's board. `seed` varies the choice among equals.
std::unique_ptr<Appraiser> appraiserFor(const Puzzle& puzzle, std::uint64_t seed);

/// The moves that the start needs, at least, by the plain heuristic.
int movesAtLeast(const Puzzle& puzzle);

}  // namespace hopslide
