#include "graph/graph_picture.hpp"

#include <utility>

#include "puzzle/ranked_pieces.hpp"

namespace hopslide {
namespace {

/// In a graph that is not drawn whole, paths may take this many of the nodes, which leaves room for layers.
constexpr int kMaxPathNodes = 2000;
/// The layout works on this many pairs of nodes in about the time that a search takes for one expansion.
constexpr std::uint64_t kPairsPerExpansion = 256;

}  // namespace

GraphPictureJob::GraphPictureJob(Request request, Route route, bool hasNoRoute)
    : puzzle_(std::move(request.puzzle)),
      route_(std::move(route)),
      hasNoRoute_(hasNoRoute),
      memory_(request.options.memory) {
  if (!route_.empty()) pathSearch_.emplace(puzzle_, std::ssize(route_) - 1, request.options.memory);
}

/// Adds a component with all of its positions, or else with the paths and the layers that fit beside them.
void GraphPictureJob::addComponent(Origin origin, const Paths& paths) {
  const bool isGoal = origin == Origin::Goal;
  StateGraph around(isGoal ? puzzle_.board.reversed() : puzzle_.board, memory_);
  for (Position& position :
       isGoal ? goalPositions(puzzle_, kMaxDrawnNodes + 1) : std::vector(1, puzzle_.start))
    around.add(std::move(position), 0);
  while (!around.isExhausted() && around.size() <= kMaxDrawnNodes) around.expandNext();

  Component component{StateGraph(puzzle_.board, memory_)};
  StateGraph& graph = component.graph;
  if (around.size() > kMaxDrawnNodes)
    component.radius = around.depths[kMaxDrawnNodes - paths.positions.size()] - 1;
  for (int node = 0; node < around.size() && around.depths[node] <= component.radius.value_or(node); ++node)
    graph.add(around.positions[node], around.depths[node]);
  const auto nodeOf = [&](int index) { return graph.add(paths.positions[index], paths.depths[index]); };
  for (const auto [from, to] : paths.edges) pathEdges_.push_back({nodeOf(from), nodeOf(to)});
  while (!graph.isExhausted()) graph.expandNext([](const Position&, int) { return false; });

  isOutOfMemory_ = isOutOfMemory_ || around.isOutOfMemory() || graph.isOutOfMemory();
  if (graph.size() > 0) components_.push_back(std::move(component));
}

void GraphPictureJob::chooseNodes() {
  Paths paths = pathSearch_ ? pathSearch_->result() : Paths();
  pathSearch_.reset();
  shortestPaths_ = paths.count;
  hasAllPaths_ = paths.count > 0 && std::ssize(paths.positions) <= kMaxPathNodes;
  if (!hasAllPaths_) paths = std::ssize(route_) <= kMaxPathNodes ? pathOf(puzzle_.start, route_) : Paths();
  addComponent(Origin::Start, paths);
  if (hasNoRoute_) addComponent(Origin::Goal, {});
}

bool GraphPictureJob::advance(std::uint64_t budget) {
  if (pathSearch_ && !pathSearch_->advance(budget)) return false;
  if (components_.empty() && !isOutOfMemory_) chooseNodes();
  if (isOutOfMemory_ || componentsLaidOut_ == components_.size()) return true;

  Component& component = components_[componentsLaidOut_];
  // Only a whole graph may be round. In a part, the path to the goal could point at the viewer.
  if (!layout_) layout_.emplace(component.graph.size(), component.graph.edges, !component.radius, memory_);
  isOutOfMemory_ = !layout_->hasMemory();
  if (isOutOfMemory_ || !layout_->advance(budget * kPairsPerExpansion)) return false;
  component.coordinates = layout_->coordinates();
  component.isFlat = layout_->isFlat();
  layout_.reset();
  ++componentsLaidOut_;
  return false;
}

SearchProgress GraphPictureJob::progress() const {
  const double done = static_cast<double>(componentsLaidOut_) + (layout_ ? layout_->fractionDone() : 0);
  return {.bytes = memory_.used(), .fraction = done > 0 ? done / static_cast<double>(components_.size()) : 0};
}

Result<GraphPicture> GraphPictureJob::result() const {
  if (isOutOfMemory_) return fail(graphMemoryError(memory_));
  // Sliding tiles reach exactly half of their arrangements. Frogs reach them all, unless they cannot hop.
  const bool isTiles = isTileGrid(puzzle_), isWhole = !components_[0].radius;
  const double total = isWhole ? components_[0].graph.size() : Ranking::sizeFor(puzzle_) / (isTiles ? 2 : 1);
  return GraphPicture{puzzle_,
                      components_,
                      pathEdges_,
                      shortestPaths_,
                      hasAllPaths_,
                      total,
                      isWhole || isTiles || isRowOfTwoColours(puzzle_)};
}

}  // namespace hopslide
