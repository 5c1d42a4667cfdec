#pragma once

#include <array>
#include <cstdint>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Estimates the moves left on a grid of any size, without databases. The estimate is the Manhattan
/// distance plus two for each tile that must leave its home row or column to let other tiles of that line
/// pass. A tile's home is its cell in the goal.
class LinearConflictHeuristic {
 public:
  /// It is copied sixteen bytes at a time, as far as the board's last cell.
  struct alignas(16) Node {
    std::array<Piece, kMaxCells> cells;
    int estimate;
  };

  explicit LinearConflictHeuristic(const Puzzle& puzzle);

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] static int estimate(const Node& node) { return node.estimate; }
  [[nodiscard]] static int orderingKey(const Node& node) { return node.estimate; }

  struct Slide {
    Cell gap, to;
  };

  [[nodiscard]] static Slide slide(Cell gap, Cell to) { return {gap, to}; }

  /// Fills in `child`. Returns false if its estimate is over `limit`, in which case `child` may be
  /// incomplete.
  bool makeChild(const Node& parent, Slide slide, int limit, Node& child) const;

 private:
  /// A row (axis 0) and a column (axis 1). Indexing by axis lets the same code handle both.
  using Coordinates = std::array<std::int16_t, 2>;

  [[nodiscard]] int conflicts(const Node& node, int axis, int line) const;

  int cellCount_;
  std::array<int, 2> lengths_, strides_;
  std::array<Coordinates, kMaxCells> coordinates_{}, homes_{};
  /// For each axis, line and tile, a bit for the place of the tile's home in that line, or 0 if it is
  /// elsewhere.
  std::array<std::array<std::array<std::uint16_t, kMaxCells>, kMaxSide>, 2> homeBits_{};
  Node root_{};
};

}  // namespace hopslide
