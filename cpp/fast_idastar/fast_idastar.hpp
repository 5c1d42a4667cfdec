#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <vector>

#include "fast_idastar/grid_tree.hpp"
#include "fast_idastar/subtree_scan.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// IDA* for grids of tiles, written for speed. Read search/idastar.hpp to learn the algorithm.
template <class GridHeuristic>
class FastIdaStar {
  using Node = GridTree<GridHeuristic>::Node;

 public:
  /// `counts` holds the work done so far. No bound below `counts.lowerBound` is tried.
  FastIdaStar(GridTree<GridHeuristic> tree, SearchCounts counts) : tree_(std::move(tree)), counts_(counts) {
    restart(std::max(counts.lowerBound, GridHeuristic::estimate(tree_.root(0).position)));
  }

  /// Expands `budget` nodes depth first, or fewer if the iteration ends.
  Status advance(int budget) {
    const Node* const bottom = stack_.data();
    Cell* const route = route_.data();
    Node* top = &stack_[stackSize_];
    const int sortedAbove = counts_.lowerBound - kSortedLevels;
    int expanded = 0, generated = 0;
    for (; expanded < budget && top != bottom; ++expanded) {
      const Node current = *--top;
      route[current.movesLeft] = current.gap;
      if (current.movesLeft == 0) {
        isFound_ = true;
        break;
      }
      Node* const children = top;
      for (std::uint32_t untried = tree_.directions(current); untried != 0; untried &= untried - 1) {
        ++generated;
        const auto& slide = tree_.move(current, std::countr_zero(untried), *top);
        // This avoids a branch, which would wait for the database lookups and often be mispredicted.
        top +=
            int{tree_.heuristic().makeChild(current.position, slide, current.movesLeft - 1, top->position)};
      }
      if (current.movesLeft > sortedAbove) putBestLast(children, top);
    }
    counts_.expanded += expanded;
    counts_.generated += generated;
    stackSize_ = top - bottom;
    if (isFound_) return Status::Found;
    restartIfExhausted();
    return Status::Running;
  }

  /// Finds the same path with the same counts as `advance`, but scans each subtree first, and only enters the
  /// one that holds the goal. That is faster, but the counts grow by a whole subtree at a time.
  Status advanceByScanning(int budget)
    requires std::same_as<GridHeuristic, PatternHeuristic>
  {
    while (budget > 0) {
      const Node& top = stack_[stackSize_ - 1];
      if (top.movesLeft != scanLevel_) {
        if (advance(1) == Status::Found) return Status::Found;
        --budget;
        continue;
      }
      if (!scan_.isRunning()) scan_.begin(top);
      const Status status = scan_.advance(tree_, budget);
      if (status == Status::Found) scanLevel_ -= kLevelsBetweenScans;
      if (status != Status::Exhausted) continue;
      counts_.expanded += scan_.counts().expanded;
      counts_.generated += scan_.counts().generated;
      --stackSize_;
      restartIfExhausted();
    }
    return Status::Running;
  }

  [[nodiscard]] SearchCounts counts() const { return counts_; }
  [[nodiscard]] Route route() const { return {route_.rbegin(), route_.rend()}; }

 private:
  /// Trying the most promising child first ends the last iteration sooner. Sorting costs almost nothing in
  /// the levels near the root.
  static constexpr int kSortedLevels = 10;
  static constexpr int kLevelsBetweenScans = 7;

  static void putBestLast(Node* first, Node* end) {
    for (Node* node = first; node + 1 < end; ++node) {
      if (GridHeuristic::orderingKey(node->position) < GridHeuristic::orderingKey(end[-1].position))
        std::swap(*node, end[-1]);
    }
  }

  /// The bound rises by two, because every path between two positions has the same parity, as does every
  /// estimate.
  void restartIfExhausted() {
    if (stackSize_ == 0) restart(counts_.lowerBound + 2);
  }

  void restart(int bound) {
    counts_.lowerBound = bound;
    route_.resize(bound + 1);
    // Each level leaves at most two siblings on the stack, and the root leaves three.
    stack_.resize(2 * bound + 4);
    counts_.stored = stack_.size();
    stack_[0] = tree_.root(bound);
    stackSize_ = 1;
    scanLevel_ = bound - kLevelsBetweenScans;
  }

  GridTree<GridHeuristic> tree_;
  std::vector<Node> stack_;
  std::size_t stackSize_ = 0;
  Route route_;  ///< Indexed by the moves left.
  bool isFound_ = false;
  SearchCounts counts_;
  SubtreeScan scan_;
  int scanLevel_ = 0;  ///< Subtrees are scanned from the nodes that have this many moves left.
};

}  // namespace hopslide
