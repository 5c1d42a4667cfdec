#pragma once

#include <array>
#include <cstdint>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Estimates the moves left on any frame, with no tables: the Manhattan distance, plus two for each
/// tile that must leave its home row or column to let others of that line past (linear conflicts).
class LinearConflictHeuristic {
 public:
  struct Node {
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

  /// Makes `child`. False, perhaps leaving it half made, if its estimate is over `most`.
  bool makeChild(const Node& parent, Slide slide, int limit, Node& child) const;

 private:
  /// A row and a column, so that one piece of code serves both: axis 0 counts rows, axis 1 columns.
  using Coordinates = std::array<std::int16_t, 2>;

  [[nodiscard]] int conflicts(const Node& node, int axis, int line) const;

  std::array<int, 2> lengths_, strides_;
  std::array<Coordinates, kMaxCells> coordinates_{}, homes_{};
  Node root_{};
};

}  // namespace hopslide
