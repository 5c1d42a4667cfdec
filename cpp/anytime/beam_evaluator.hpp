#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// How promising a position is to a beam search.
struct Evaluation {
  /// A lower score is more promising. Only differences between scores matter; a score is not a bound.
  int score = 0;
  std::int16_t lowerBound = 0;  ///< A true lower bound on the moves left.
};

/// A position as the beam search stores it.
struct BeamNode {
  /// The piece in each cell, plus one extra cell that stands for "off the board" and holds 0.
  const Piece* cells;
  /// The cell of each piece. It is only meaningful for pieces that occur once.
  const std::uint8_t* cellOfPiece;
  Cell gap;
  Evaluation evaluation;
};

class BeamEvaluator {
 public:
  virtual ~BeamEvaluator() = default;

  /// Evaluates the position after the gap has swapped with the piece in `to`.
  virtual Evaluation evaluateMove(const BeamNode& node, Cell to) = 0;
};

/// Returns the best evaluator for the puzzle's board. `seed` varies how ties are broken.
std::unique_ptr<BeamEvaluator> makeEvaluator(const Puzzle& puzzle, std::uint64_t seed);

/// Returns the lower bound that `Heuristic` gives for the start.
int minMoves(const Puzzle& puzzle);

}  // namespace hopslide
