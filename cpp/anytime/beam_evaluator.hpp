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

/// The positions of one layer, as the beam search stores them. Each begins with the piece in each cell, and
/// one extra cell that stands for "off the board" and holds 0. Then comes the cell of each piece, which is
/// only meaningful for pieces that occur once.
struct BeamPositions {
  Piece* first;
  std::size_t stride;

  Piece* operator[](std::size_t index) const { return first + index * stride; }
};

/// The position that one move makes from a position of the layer.
struct BeamChild {
  int score;
  std::uint32_t parent : 24;
  std::uint32_t move : 8;  ///< The index of the move among those of its parent.
  std::int16_t lowerBound;
  std::uint8_t gap, to;  ///< The gap's cell before and after the move.
};

class BeamEvaluator {
 public:
  /// The most children in one call of `evaluate`.
  static constexpr std::size_t kMaxChildren = 256;

  virtual ~BeamEvaluator() = default;

  /// Each child comes with its parent's score and lower bound, and is given its own. Children are evaluated
  /// many at a time, because one long loop has far fewer mispredicted branches than many short ones.
  virtual void evaluate(std::span<BeamChild> children, BeamPositions parents) = 0;
};

/// Returns the best evaluator for the puzzle's board. `seed` varies how ties are broken.
std::unique_ptr<BeamEvaluator> makeEvaluator(const Puzzle& puzzle, std::uint64_t seed);

/// Returns the lower bound that `Heuristic` gives for the start.
int minMoves(const Puzzle& puzzle);

}  // namespace hopslide
