#pragma once

#include <array>
#include <cstdint>

#include "anytime/beam_evaluator.hpp"
#include "anytime/features.hpp"

namespace hopslide {

/// Scores a position on a grid by its `Features`. A move changes only the features that involve the moving
/// tile, so this compares that tile's score in its old and new cells. The weighted features are precomputed
/// in tables.
class GridEvaluator final : public BeamEvaluator {
 public:
  GridEvaluator(const Puzzle& puzzle, const Weights& weights);

  void evaluate(std::span<BeamChild> children, BeamPositions parents) override;

 private:
  static constexpr int kSides = Features::kSides, kOutside = Features::kHomeOffsets,
                       kNoGoalNeighbour = kSides;
  /// Cells are numbered as points in rows of this width, so that the difference of two points identifies
  /// their offset down and across.
  static constexpr int kPointStride = 2 * kMaxSide - 1;

  struct CellInfo {
    std::array<std::uint8_t, kSides> neighbour;
    std::array<std::uint8_t, 2> lines;  ///< The cell's row and column.
    std::int16_t point;
  };
  struct Placement {
    std::int16_t score;  ///< The tile's score in this cell, minus the gap's score in the same cell.
    std::uint8_t homeOffset, distance;
  };
  struct GoalNeighbour {
    Piece tile;
    std::uint8_t side;
  };
  /// Where another tile belongs in a line that is home to both. It is 0 for a tile of any other line.
  enum Order : std::uint8_t { kBefore = 1, kAfter = 2 };
  struct Tile {
    std::array<Placement, kMaxCells + 1> placements;
    std::array<GoalNeighbour, kSides> goalNeighbours;
    std::array<std::uint8_t, 2> lines;                   ///< The row and column of the tile's home.
    std::array<std::array<Order, kMaxCells>, 2> orders;  ///< For each axis and each other tile.
  };

  void tabulateTiles(const Puzzle& puzzle, const Features& features, const Weights& weights);
  void tabulatePairs(const Features& features, const Weights& weights);
  /// Returns the score for the tile and the adjacent cells, when it is in `cell` and the gap is on `gapSide`.
  [[nodiscard]] int scoreIn(const Piece* cells, const Tile& tile, int cell, int gapSide) const;
  /// Returns how the score for conflicts changes when the child's tile enters or leaves its home line.
  [[nodiscard]] int conflictChange(const Piece* cells, const BeamChild& child) const;

  int cellCount_;
  /// Index 0 is along a row, and index 1 is along a column.
  std::array<int, 2> lengths_, strides_;
  std::array<CellInfo, kMaxCells> cells_{};
  std::array<Tile, kMaxCells> tiles_{};
  std::array<std::array<int, kMaxSide>, 2> conflicts_{};
  /// Indexed by a tile's home offset, a side, and the home offset of what is on that side.
  std::array<std::array<std::array<std::int16_t, 32>, kSides>, Features::kHomeOffsets> pairs_{};
  /// How the score for a goal neighbour changes when a tile moves into the gap. It is indexed by the side of
  /// the gap that the tile comes from, the side that the neighbour belongs on, and its offset from the gap.
  std::array<std::array<std::array<std::int16_t, std::size_t{kPointStride} * kPointStride>, kSides + 1>,
             kSides>
      goalNeighbourChanges_{};
};

}  // namespace hopslide
