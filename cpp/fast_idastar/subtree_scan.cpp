#include "fast_idastar/subtree_scan.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "search/prefetch.hpp"

namespace hopslide {
namespace {

/// Below the root of the whole tree, a node has at most three children.
constexpr std::size_t kBatchSize = 64, kMaxChildren = 3 * kBatchSize;

}  // namespace

void SubtreeScan::begin(const Tree::Node& root) {
  // The stack is in order of depth, so the nodes of one depth are all children of the same batch.
  stack_.resize(std::max(stack_.size(), kMaxChildren * (root.movesLeft + 1)));
  stack_[0] = root;
  stackSize_ = 1;
  counts_ = {};
}

Status SubtreeScan::advance(const Tree& tree, int& budget) {
  while (budget > 0 && isRunning()) {
    const std::size_t count = std::min(kBatchSize, stackSize_);
    budget -= static_cast<int>(count);
    if (!expand(tree, count)) {
      stackSize_ = 0;
      return Status::Found;
    }
  }
  return isRunning() ? Status::Running : Status::Exhausted;
}

bool SubtreeScan::expand(const Tree& tree, std::size_t count) {
  Tree::Node* const parents = &stack_[stackSize_ - count];
  // Each move is four times its parent's index, plus its direction. They are gathered without a branch.
  std::array<std::uint8_t, kMaxChildren + 1> moves;
  std::size_t moveCount = 0;
  for (std::size_t nth = 0; nth < count; ++nth) {
    if (parents[nth].movesLeft == 0) return false;
    const std::uint32_t directions = tree.directions(parents[nth]);
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
      moves[moveCount] = static_cast<std::uint8_t>(4 * nth + direction);
      moveCount += (directions >> direction) & 1;
    }
  }

  struct Child {
    Tree::Node node;
    PatternHeuristic::Lookups lookups;
  };
  std::array<Child, kMaxChildren> storage;
  const std::span children(storage.data(), moveCount);
  for (const std::uint8_t* move = moves.data(); auto& [node, lookups] : children) {
    const Tree::Node& parent = parents[*move / 4];
    lookups = tree.heuristic().moveTile(parent.position, tree.move(parent, *move++ % 4, node), node.position);
  }
  prefetch(children, [](const Child& child) { return *child.lookups[0].entry + *child.lookups[1].entry; });

  Tree::Node* top = parents;
  for (const auto& [node, lookups] : children) {
    *top = node;
    PatternHeuristic::updateDistances(lookups, top->position);
    top += int{PatternHeuristic::estimate(top->position) <= node.movesLeft};
  }
  stackSize_ = top - stack_.data();
  counts_.expanded += count;
  counts_.generated += moveCount;
  return true;
}

}  // namespace hopslide
