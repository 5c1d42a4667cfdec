#include "graph/shortest_paths.hpp"

#include <ranges>

namespace hopslide {

Paths pathOf(const Position& start, const Route& route) {
  Paths path;
  for (int step = 0; step < std::ssize(route); ++step) {
    path.positions.push_back(step == 0 ? start : moved(path.positions.back(), route[step]));
    path.depths.push_back(step);
    if (step > 0) path.edges.push_back({step - 1, step});
  }
  return path;
}

ShortestPathsSearch::ShortestPathsSearch(const Puzzle& puzzle, int maxMoves, std::uint64_t bytes)
    : puzzle_(puzzle),
      heuristic_(puzzle),
      memory_(bytes),
      graph_(puzzle.board, memory_),
      maxMoves_(matches(puzzle.start, puzzle.goal) ? 0 : maxMoves) {
  graph_.add(puzzle.start, 0);
}

bool ShortestPathsSearch::hasFoundAll() const {
  return graph_.isExhausted() || graph_.depths[graph_.expanded()] >= maxMoves_;
}

bool ShortestPathsSearch::advance(std::uint64_t budget) {
  const StateGraph::Filter isNearEnough = [this](const Position& position, int depth) {
    if (matches(position, puzzle_.goal)) maxMoves_ = depth;
    const int distance = heuristic_.distance([&](int cell) { return position[cell]; });
    return depth + heuristic_.minMoves(distance) <= maxMoves_;
  };
  for (; !hasFoundAll() && graph_.size() <= kMaxGraphPositions; graph_.expandNext(isNearEnough)) {
    if (budget-- == 0) return false;
  }
  return true;
}

Paths ShortestPathsSearch::result() const {
  if (graph_.isOutOfMemory() || !hasFoundAll()) return {};
  const auto goesDeeper = [&](Edge edge) { return graph_.depths[edge.to] > graph_.depths[edge.from]; };

  // The edges are in the order of BFS, so going through them backwards counts the paths on from each node.
  std::vector<double> counts(graph_.size());
  for (int node = 0; node < graph_.size(); ++node)
    counts[node] = matches(graph_.positions[node], puzzle_.goal);
  for (const Edge edge : std::views::reverse(graph_.edges)) {
    if (goesDeeper(edge)) counts[edge.from] += counts[edge.to];
  }

  Paths paths{.count = counts[0]};
  std::vector<int> indexOf(graph_.size());
  for (int node = 0; node < graph_.size(); ++node) {
    if (counts[node] == 0) continue;
    indexOf[node] = static_cast<int>(paths.positions.size());
    paths.positions.push_back(graph_.positions[node]);
    paths.depths.push_back(graph_.depths[node]);
  }
  for (const Edge edge : graph_.edges) {
    if (goesDeeper(edge) && counts[edge.to] > 0)
      paths.edges.push_back({indexOf[edge.from], indexOf[edge.to]});
  }
  return paths;
}

}  // namespace hopslide
