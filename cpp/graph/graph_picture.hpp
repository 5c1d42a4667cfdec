#pragma once

#include <optional>

#include "graph/shortest_paths.hpp"
#include "graph/stress_layout.hpp"

namespace hopslide {

/// The most nodes that are drawn for one component. The layout's time grows with the square of this.
inline constexpr int kMaxDrawnNodes = 3000;

/// The positions around the start or around the goal, laid out.
struct Component {
  /// The depths count from the start or, in the goal's component, to the goal.
  StateGraph graph;
  /// If it is too large to draw whole, the depth of the last layer that is complete.
  std::optional<int> radius;
  StressLayout::Coordinates coordinates;
  bool isFlat = true;
};

struct GraphPicture {
  const Puzzle& puzzle;
  /// The start's component and, if there is no route, the goal's.
  const std::vector<Component>& components;
  /// The moves on the paths that are drawn, between nodes of the start's component.
  const std::vector<Edge>& pathEdges;
  /// The number of shortest paths, or 0 if that is not known.
  double shortestPaths;
  /// Whether `pathEdges` has every shortest path. Otherwise it has the route that was given, if that fits.
  bool hasAllPaths;
  /// How many positions the start can reach. Unless `isTotalExact`, it is an upper bound.
  double total;
  bool isTotalExact;
};

/// Chooses the part of the state graph to draw, and lays it out.
class GraphPictureJob final : public Job {
 public:
  /// `route` is any path to the goal. If it is empty no path is drawn, and `hasNoRoute` then says whether to
  /// draw the goal's component.
  GraphPictureJob(Request request, Route route, bool hasNoRoute);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override;
  /// The result refers to this job, so it must not outlive it.
  [[nodiscard]] Result<GraphPicture> result() const;

 private:
  void chooseNodes();
  void addComponent(Origin origin, const Paths& paths);

  Puzzle puzzle_;
  Route route_;
  bool hasNoRoute_;
  MemoryBudget memory_;
  std::optional<ShortestPathsSearch> pathSearch_;
  std::vector<Component> components_;
  std::vector<Edge> pathEdges_;
  double shortestPaths_ = 0;
  bool hasAllPaths_ = false;
  std::optional<StressLayout> layout_;
  std::size_t componentsLaidOut_ = 0;
  bool isOutOfMemory_ = false;
};

}  // namespace hopslide
