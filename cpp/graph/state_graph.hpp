#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "search/hash_table.hpp"
#include "solver/job.hpp"

namespace hopslide {

/// The most positions that are listed, or searched for shortest paths.
inline constexpr int kMaxGraphPositions = 200'000;

/// A move between two nodes.
struct Edge {
  int from, to;
};

/// A BFS that keeps everything that it meets. A node is a position's index, and the list of positions is
/// also the queue.
class StateGraph {
 public:
  /// Says whether a position that is new to the graph, and was found at that depth, should be added.
  using Filter = std::function<bool(const Position&, int depth)>;

  StateGraph(Board board, MemoryBudget& memory);

  /// Returns the node of a position, or -1.
  [[nodiscard]] int find(const Position& position) const;
  /// Adds a position unless it is there already. Returns its node, or -1 if memory has run out.
  int add(Position position, int depth);
  /// Tries the moves of the next node in the queue, and adds an edge for each that stays in the graph.
  void expandNext(const Filter& accepts = {});

  [[nodiscard]] int size() const { return static_cast<int>(positions.size()); }
  [[nodiscard]] int expanded() const { return expanded_; }
  [[nodiscard]] bool isExhausted() const { return expanded_ == size(); }
  [[nodiscard]] bool isOutOfMemory() const { return isOutOfMemory_; }

  std::vector<Position> positions;
  std::vector<int> depths;
  std::vector<Edge> edges;

 private:
  Board board_;
  MemoryBudget* memory_;
  /// Each node plus one, because 0 marks a free slot. The keys point at the cells in `positions`, which
  /// stay where they are when that vector grows.
  HashTable<std::string_view, int, std::hash<std::string_view>> nodes_;
  int expanded_ = 0;
  bool isOutOfMemory_ = false;
};

/// The error for a graph that does not fit in its memory.
Error graphMemoryError(const MemoryBudget& memory);

struct ListedGraph {
  const Puzzle& puzzle;
  const StateGraph& graph;
};

/// Lists every position that the start can reach, and every move.
class StateGraphJob final : public Job {
 public:
  explicit StateGraphJob(Request request);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override;
  /// The result refers to this job, so it must not outlive it.
  [[nodiscard]] Result<ListedGraph> result() const;

 private:
  /// Every position is expanded, so the `budget` option also limits their number.
  [[nodiscard]] int maxPositions() const;

  Request request_;
  MemoryBudget memory_;
  StateGraph graph_;
};

}  // namespace hopslide
