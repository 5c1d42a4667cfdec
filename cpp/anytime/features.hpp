#pragma once

#include <array>
#include <cstdint>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// The features by which a position on a grid is scored. The score is the sum of each feature's value times
/// its weight, and cpp/training learns the weights. All arithmetic is in integers, so that every machine
/// finds the same path. A tile's home is its cell in the goal.
class Features {
 public:
  /// A feature's index and its value, in fixed point with `kUnit` as 1.
  struct FeatureValue {
    int feature, value;
  };
  static constexpr int kUnit = 64;

  /// The sides of a cell are right, left, down and up. The high bit is the axis, and flipping the low bit
  /// gives the opposite side.
  static constexpr int kSides = 4;
  /// A tile's home offset is the vector to its home, clamped to two cells along each axis. The gap has a
  /// special value.
  static constexpr int kGapOffset = 25, kHomeOffsets = 26;

  // These are the indexes at which each kind of feature begins.
  static constexpr int kTile = 0, kGapCell = kTile + 30, kConflict = kGapCell + 3,
                       kGoalNeighbours = kConflict + 3, kPair = kGoalNeighbours + 32, kCount = kPair + 191;

  explicit Features(const Puzzle& puzzle);

  /// The features of a single tile: five measures of its distance from home, each multiplied by six factors
  /// such as "its home is on an edge".
  [[nodiscard]] std::array<FeatureValue, 30> ofTile(Piece tile, int cell) const;
  [[nodiscard]] std::array<FeatureValue, 3> ofGap(int cell) const;
  /// The features of two tiles that are both in their home row (axis 0) or column, but in the wrong order.
  [[nodiscard]] std::array<FeatureValue, 3> ofConflict(int axis, int line) const;
  /// The feature of two tiles that are neighbours in the goal. `down` and `across` give where the one that
  /// belongs on `side` now is, relative to the other.
  [[nodiscard]] static int ofGoalNeighbours(int side, int down, int across);
  /// The feature of two adjacent cells, given their home offsets. Tiles that need to pass each other are
  /// easy for the gap to move.
  [[nodiscard]] int ofPair(int side, int homeOffset, int neighbourOffset) const;

  [[nodiscard]] int homeOffsetOf(Piece piece, int cell) const;
  /// Returns the cell on that side, or the number of cells if that is off the grid.
  [[nodiscard]] int neighbour(int cell, int side) const;
  [[nodiscard]] int rowOf(int cell) const { return cell / shape_.columns; }
  [[nodiscard]] int columnOf(int cell) const { return cell % shape_.columns; }
  [[nodiscard]] int homeOf(Piece piece) const { return homes_[piece]; }

 private:
  /// Whether the cell is on an edge that runs along that axis.
  [[nodiscard]] int onEdge(int axis, int cell) const;
  [[nodiscard]] int distanceToGapHome(int cell) const;

  Shape shape_;
  std::array<int, kMaxCells> homes_{};
  /// Indexed by the home offsets of the left tile and the right tile.
  std::array<std::array<std::uint8_t, kHomeOffsets>, kHomeOffsets> pairs_{};
};

using Weights = std::array<std::int16_t, Features::kCount>;

}  // namespace hopslide
