#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "fast_idastar/move_filter.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// The search tree that one iteration of IDA* visits on a grid of tiles. The heuristic updates each
/// estimate incrementally, and the `MoveFilter` prunes redundant moves.
template <class GridHeuristic>
class GridTree {
 public:
  struct Node {
    GridHeuristic::Node position;
    Cell gap;
    MoveFilter::State filter;
    /// The moves that the bound still allows. If it is 0, so is the estimate, and this is the goal.
    int movesLeft;
  };

  GridTree(const Puzzle& puzzle, GridHeuristic heuristic, std::shared_ptr<const MoveFilter> filter)
      : heuristic_(std::move(heuristic)),
        filter_(std::move(filter)),
        rows_(filter_->rows()),
        startGap_(gapOf(puzzle.start)) {
    const Shape& shape = puzzle.board.shape();
    for (int gap = 0; gap < shape.cells(); ++gap) {
      for (int direction = 0; direction < 4; ++direction) {
        const int to = gap + kDirections[direction][0] * shape.columns + kDirections[direction][1];
        if (!puzzle.board.hasMove(gap, to)) continue;
        edges_[gap][direction] = {heuristic_.slide(gap, to), static_cast<Cell>(to)};
        directions_[gap] |= 1U << direction;
      }
    }
  }

  [[nodiscard]] Node root(int bound) const {
    return {heuristic_.root(), startGap_, MoveFilter::kInitial, bound};
  }

  /// Returns a bit for each direction in which the gap may move.
  [[nodiscard]] std::uint32_t directions(const Node& node) const {
    return directions_[node.gap] & rows_[node.filter].allowed;
  }

  /// Fills in all of `child` but its position, and returns the slide that makes the position.
  const GridHeuristic::Slide& move(const Node& parent, std::uint32_t direction, Node& child) const {
    const Edge& edge = edges_[parent.gap][direction];
    const MoveFilter::State filter = rows_[parent.filter].after[direction];
    child.movesLeft = parent.movesLeft - 1;
    child.gap = edge.to;
    child.filter = filter;
    return edge.slide;
  }

  [[nodiscard]] const GridHeuristic& heuristic() const { return heuristic_; }

 private:
  struct Edge {
    GridHeuristic::Slide slide;
    Cell to;
  };

  GridHeuristic heuristic_;
  std::shared_ptr<const MoveFilter> filter_;
  const MoveFilter::Row* rows_;
  std::array<std::array<Edge, 4>, kMaxCells> edges_{};
  std::array<std::uint32_t, kMaxCells> directions_{};
  Cell startGap_;
};

}  // namespace hopslide
