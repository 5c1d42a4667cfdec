#pragma once

#include <array>
#include <cstdint>

#include "anytime/beam_evaluator.hpp"
#include "anytime/features.hpp"

namespace hopslide {

/// Scores a frame by its `Features`. A move changes only those that the moving tile has a part in, so it
/// looks at that tile in its two cells, with the weights multiplied out into tables.
class GridEvaluator final : public BeamEvaluator {
 public:
  GridEvaluator(const Puzzle& puzzle, const Weights& weights);

  Evaluation evaluateMove(const BeamNode& node, Cell to) override;

 private:
  static constexpr int kSides = Features::kSides, kOutside = Features::kHomeOffsets,
                       kNoGoalNeighbour = kSides;
  /// Points are numbered in rows this wide, so that the difference of two tells how far down and across.
  static constexpr int kPointStride = 2 * kMaxSide - 1;

  struct CellInfo {
    std::array<std::uint8_t, kSides> neighbour;
    std::array<std::uint8_t, 2> lines;  ///< Its row and its column.
    std::int16_t point;
  };
  struct Placement {
    std::int16_t score;  ///< Less that of the gap in the same cell.
    std::uint8_t homeOffset, distance;
  };
  struct GoalNeighbour {
    Piece tile;
    std::uint8_t side;
  };
  struct Tile {
    std::array<Placement, kMaxCells + 1> placements;
    std::array<GoalNeighbour, kSides> goalNeighbours;
    std::array<std::uint8_t, 2> lines;  ///< Of its home.
  };

  void tabulateTiles(const Puzzle& puzzle, const Features& features, const Weights& weights);
  void tabulatePairs(const Features& features, const Weights& weights);
  /// What the tile adds by standing in `cell`, with the gap on that side of it.
  [[nodiscard]] int scoreIn(const BeamNode& node, const Tile& tile, int cell, int gapSide) const;

  std::array<int, 2> lengths_, strides_;  ///< Along a row, and along a column.
  std::array<CellInfo, kMaxCells> cells_{};
  std::array<Tile, kMaxCells> tiles_{};
  std::array<std::array<int, kMaxSide>, 2> conflicts_{};
  std::array<std::array<std::array<std::int16_t, 32>, Features::kHomeOffsets>, kSides> pairs_{};
  std::array<std::array<std::int16_t, std::size_t{kPointStride} * kPointStride>, kSides + 1>
      goalNeighbourScores_{};
};

}  // namespace hopslide
