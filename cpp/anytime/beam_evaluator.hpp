#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// How a position looks to a beam search.
struct Evaluation {
  /// Lower is more promising. Only differences matter, and it bounds nothing.
  int score = 0;
  std::int16_t lowerBound = 0;  ///< The moves left, which is a true bound.
};

/// A position as a beam holds it.
struct BeamNode {
  const Piece* cells;  ///< One more than the board has. The last, which stands for "outside", is 0.
  const std::uint8_t* cellOfPiece;  ///< For each piece that has no twin, its cell.
  Cell gap;
  Evaluation evaluation;
};

class BeamEvaluator {
 public:
  virtual ~BeamEvaluator() = default;

  /// Of the position after the gap has swapped with the piece in `to`.
  virtual Evaluation evaluateMove(const BeamNode& node, Cell to) = 0;
};

/// The best there is for the puzzle's board. `seed` varies the choice among equals.
std::unique_ptr<BeamEvaluator> makeEvaluator(const Puzzle& puzzle, std::uint64_t seed);

/// The moves that the start needs, at least, by the plain heuristic.
int minMoves(const Puzzle& puzzle);

}  // namespace hopslide
