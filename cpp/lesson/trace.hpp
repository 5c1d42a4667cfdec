#pragma once

#include <cstdint>
#include <vector>

#include "search/hash_table.hpp"
#include "solver/job.hpp"

namespace hopslide {

/// The tree that a search grows, for the lesson. Nodes are numbered as they are generated, so the
/// tree after any step is the first so many of them.
struct SearchTree {
  /// -1 for a root: the start, again for each round of IDA*, or the goal. The matches of an open goal
  /// hang from it, at depth 0.
  std::vector<std::int32_t> parents;
  std::vector<std::int32_t> depths;
  std::vector<std::int32_t> estimates;
  std::vector<Piece> cells;  ///< Every node's position, end to end.

  // For each step. Step 0 expands nothing.
  std::vector<std::int32_t> expanded{0};
  std::vector<std::int32_t> nodesAfter;
  std::vector<std::uint8_t> movesTried{0};
  std::vector<std::int32_t> dropped{0};  ///< Stale entries that left the frontier after the moves were tried.

  // For each move tried.
  std::vector<std::uint8_t> triedGaps;
  std::vector<std::uint8_t> outcomes;
  std::vector<std::int32_t> triedEstimates;

  std::vector<std::int32_t> layerEnds;  ///< The steps after which the search has proved more.
  std::vector<std::int32_t> pathEnds;   ///< The nodes that end the path: two when two searches meet.
  Status status = Status::Running;      ///< Still Running if it stopped at the horizon.
};

/// The lesson has no `auto`: it begins with BFS.
inline Algorithm lessonAlgorithm(const Options& options) {
  return options.algorithm == Algorithm::Auto ? Algorithm::Bfs : options.algorithm;
}

/// Runs a search to its end or to the horizon, and records its tree. Unlike Solve it does not reason
/// first, so an unreachable goal empties the frontier as it does in a student's program.
class Trace final : public SearchJob, SearchObserver {
 public:
  explicit Trace(Request request);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] Result<SearchTree> result();

 private:
  void onExpand(const ObservedNode& current) override;
  void onGenerate(const ObservedNode& next, MoveOutcome outcome) override;
  /// At depth 0.
  void addNode(const Position& position, std::int32_t parent);
  [[nodiscard]] std::span<Piece> cellsOf(std::size_t node);

  SearchTree tree_;
  std::size_t maxNodes_;
  bool usesHeap_;
  int startEstimate_ = 0;
  Cell gap_ = 0;
  std::size_t frontierSize_ = 0;   ///< After the last move tried.
  std::int32_t nextGoalNode_ = 1;  ///< The node that the goal's side takes next from its first layer.
  /// The nodes that wait to be expanded, as a list for each position: A* and IDA* may hold one twice.
  MemoryBudget recordMemory_{UINT32_MAX};
  HashTable<std::uint64_t, std::int32_t, std::uint64_t (*)(std::uint64_t)> newest_;
  std::vector<std::int32_t> older_;
};

}  // namespace hopslide
