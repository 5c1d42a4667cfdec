#pragma once

#include "graph/state_graph.hpp"
#include "puzzle/heuristic.hpp"

namespace hopslide {

/// Some paths from the start to the goal, as the positions on them and the moves between those.
struct Paths {
  std::vector<Position> positions;
  std::vector<int> depths;
  std::vector<Edge> edges;
  /// How many shortest paths there are, or 0 if that is not known. It is exact up to 2^53.
  double count = 0;
};

/// Returns the one path that a route takes.
Paths pathOf(const Position& start, const Route& route);

/// Finds every shortest path, given the length of any path. It is a BFS that leaves out the positions from
/// which the heuristic shows that the goal is too far.
class ShortestPathsSearch {
 public:
  /// The puzzle must outlive the search.
  ShortestPathsSearch(const Puzzle& puzzle, int maxMoves, std::uint64_t bytes);

  /// Expands up to `budget` positions. Returns true when the search has ended.
  bool advance(std::uint64_t budget);
  /// The paths have a count of 0 if the search was too large to finish.
  [[nodiscard]] Paths result() const;

 private:
  [[nodiscard]] bool hasFoundAll() const;

  const Puzzle& puzzle_;
  Heuristic heuristic_;
  MemoryBudget memory_;
  StateGraph graph_;
  int maxMoves_;  ///< It falls to the goal's depth when the goal is met.
};

}  // namespace hopslide
