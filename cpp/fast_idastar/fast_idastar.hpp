#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <vector>

#include "fast_idastar/move_filter.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// IDA* for grids of tiles, written for speed. Read search/idastar.hpp to learn the algorithm. This version
/// differs in two ways: its heuristic updates the estimate incrementally, and a `MoveFilter` prunes
/// redundant moves.
template <class GridHeuristic>
class FastIdaStar {
 public:
  /// `counts` holds the work done so far. No bound below `counts.lowerBound` is tried.
  FastIdaStar(const Puzzle& puzzle, GridHeuristic heuristic, std::shared_ptr<const MoveFilter> filter,
              SearchCounts counts)
      : heuristic_(std::move(heuristic)),
        filter_(std::move(filter)),
        edges_(4 * puzzle.start.size()),
        startGap_(gapOf(puzzle.start)),
        counts_(counts) {
    const Shape& shape = puzzle.board.shape();
    for (int gap = 0; gap < shape.cells(); ++gap) {
      for (int direction = 0; direction < 4; ++direction) {
        const int to = gap + kDirections[direction][0] * shape.columns + kDirections[direction][1];
        if (!puzzle.board.hasMove(gap, to)) continue;
        edges_[4 * gap + direction] = {heuristic_.slide(gap, to), static_cast<Cell>(to)};
        directions_[gap] |= 1U << direction;
      }
    }
    restart(std::max(counts.lowerBound, GridHeuristic::estimate(heuristic_.root())));
  }

  Status advance(int budget) {
    const MoveFilter::Row* const rows = filter_->rows();
    const Edge* const edges = edges_.data();
    const Entry* const bottom = stack_.data();
    Cell* const route = route_.data();
    Entry* top = &stack_[stackSize_];
    const int sortedAbove = counts_.lowerBound - kSortedLevels;
    int expanded = 0, generated = 0;
    for (; expanded < budget && top != bottom; ++expanded) {
      const Entry current = *--top;
      route[current.movesLeft] = current.gap;
      if (current.movesLeft == 0) {
        isFound_ = true;
        break;
      }
      Entry* const children = top;
      const MoveFilter::Row& row = rows[current.filter];
      for (std::uint32_t untried = directions_[current.gap] & row.allowed; untried != 0;
           untried &= untried - 1) {
        const int direction = std::countr_zero(untried);
        const Edge& edge = edges[4 * current.gap + direction];
        ++generated;
        const bool isWithin =
            heuristic_.makeChild(current.node, edge.slide, current.movesLeft - 1, top->node);
        top->gap = edge.to;
        top->filter = row.after[direction];
        top->movesLeft = current.movesLeft - 1;
        // This avoids a branch, which would wait for the database lookups and often be mispredicted.
        top += int{isWithin};
      }
      if (current.movesLeft > sortedAbove) putBestLast(children, top);
    }
    counts_.expanded += expanded;
    counts_.generated += generated;
    stackSize_ = top - bottom;
    if (isFound_) return Status::Found;
    // The bound rises by two, because every path between two positions has the same parity, as does every
    // estimate.
    if (stackSize_ == 0) restart(counts_.lowerBound + 2);
    return Status::Running;
  }

  [[nodiscard]] SearchCounts counts() const { return counts_; }
  [[nodiscard]] Route route() const { return {route_.rbegin(), route_.rend()}; }

 private:
  /// Trying the most promising child first ends the last iteration sooner. Sorting costs almost nothing in
  /// the levels near the root.
  static constexpr int kSortedLevels = 10;

  struct Entry {
    GridHeuristic::Node node;
    Cell gap;
    MoveFilter::State filter;
    /// The moves that the bound still allows. If it is 0, so is the estimate, and this is the goal.
    int movesLeft;
  };
  struct Edge {
    GridHeuristic::Slide slide;
    Cell to;
  };

  static void putBestLast(Entry* first, Entry* end) {
    for (Entry* entry = first; entry + 1 < end; ++entry) {
      if (GridHeuristic::orderingKey(entry->node) < GridHeuristic::orderingKey(end[-1].node))
        std::swap(*entry, end[-1]);
    }
  }

  void restart(int bound) {
    counts_.lowerBound = bound;
    route_.resize(bound + 1);
    // Each level leaves at most two siblings on the stack, and the root leaves three.
    stack_.resize(2 * bound + 4);
    counts_.stored = stack_.size();
    stack_[0] = {heuristic_.root(), startGap_, MoveFilter::kInitial, bound};
    stackSize_ = 1;
  }

  GridHeuristic heuristic_;
  std::shared_ptr<const MoveFilter> filter_;
  std::vector<Edge> edges_;  ///< Indexed by cell, then direction.
  /// For each cell, a bit for each direction in which the gap can move.
  std::array<std::uint32_t, kMaxCells> directions_{};
  Cell startGap_;
  std::vector<Entry> stack_;
  std::size_t stackSize_ = 0;
  Route route_;  ///< Indexed by the moves left.
  bool isFound_ = false;
  SearchCounts counts_;
};

}  // namespace hopslide
