#pragma once

#include <array>
#include <cstdint>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// What there is to see in a position of a frame. A score is each feature's amount times its weight, added
/// up. cpp/training learns the weights. All is in whole numbers, so that every machine finds the same path.
class Features {
 public:
  /// Which feature, and how much of it, in parts of `kUnit`.
  struct FeatureValue {
    int feature, value;
  };
  static constexpr int kUnit = 64;

  /// Right, left, down and up: flipping the lowest bit turns round, and the other bit is the axis.
  static constexpr int kSides = 4;
  /// A tile's pull is the way to its home, up to two cells along each axis. The gap has one of its own.
  static constexpr int kGapOffset = 25, kHomeOffsets = 26;

  // Where each kind of feature begins.
  static constexpr int kTile = 0, kGapCell = kTile + 30, kConflict = kGapCell + 3,
                       kGoalNeighbours = kConflict + 3, kPair = kGoalNeighbours + 32, kCount = kPair + 191;

  explicit Features(const Puzzle& puzzle);

  /// A tile alone: five measures of its way home, each in six settings, such as "its home is on an edge".
  [[nodiscard]] std::array<FeatureValue, 30> ofTile(Piece tile, int cell) const;
  [[nodiscard]] std::array<FeatureValue, 3> ofGap(int cell) const;
  /// Two tiles that are in their home row (axis 0) or column, but in the wrong order.
  [[nodiscard]] std::array<FeatureValue, 3> ofConflict(int axis, int line) const;
  /// Two tiles that the goal has side by side, when the one on that `side` is so far down and across.
  [[nodiscard]] static int ofGoalNeighbours(int side, int down, int across);
  /// Two cells side by side, by their pulls. Tiles that want to pass each other make the gap's work easy.
  [[nodiscard]] int ofPair(int side, int homeOffset, int neighbourOffset) const;

  [[nodiscard]] int homeOffsetOf(Piece piece, int cell) const;
  /// The cell on that side; outside the frame, the number of cells.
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
  std::array<std::array<std::uint8_t, kHomeOffsets>, kHomeOffsets> pairs_{};  ///< By left pull, then right.
};

using Weights = std::array<std::int16_t, Features::kCount>;

}  // namespace hopslide
