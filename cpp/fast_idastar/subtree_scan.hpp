#pragma once

#include <vector>

#include "fast_idastar/grid_tree.hpp"
#include "fast_idastar/pattern_heuristic.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// Finds out whether a subtree of IDA* holds the goal, and counts its nodes if it does not.
///
/// A depth-first search must wait for one node's database lookups before it knows which node is next, and it
/// spends most of its time waiting for memory. The order does not matter here, so many nodes are expanded
/// together, and the processor overlaps their lookups.
class SubtreeScan {
 public:
  using Tree = GridTree<PatternHeuristic>;

  void begin(const Tree::Node& root);
  /// Expands about `budget` nodes, and takes them off `budget`. A scan ends as `Found` or as `Exhausted`.
  Status advance(const Tree& tree, int& budget);

  [[nodiscard]] bool isRunning() const { return stackSize_ > 0; }
  [[nodiscard]] SearchCounts counts() const { return counts_; }

 private:
  /// Replaces that many nodes on top of the stack by their children. Returns false if one is the goal.
  bool expand(const Tree& tree, std::size_t count);

  std::vector<Tree::Node> stack_;
  std::size_t stackSize_ = 0;
  SearchCounts counts_;
};

}  // namespace hopslide
