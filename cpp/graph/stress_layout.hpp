#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "graph/state_graph.hpp"

namespace hopslide {

/// Places the nodes of a graph so that the distance between any two is close to the number of edges between
/// them. Classical scaling gives a first layout, and stress majorization improves it. The same graph always
/// gets the same layout, with its longest axis along x and node 0 towards the left.
///
/// The work is a series of passes over a table of distances, so it can stop after any row.
class StressLayout {
 public:
  /// The x, y and z of each node.
  using Coordinates = std::array<std::vector<float>, 3>;

  /// The direction of the edges is ignored.
  StressLayout(int nodes, const std::vector<Edge>& edges, bool mayBeRound, MemoryBudget& memory);

  [[nodiscard]] bool hasMemory() const { return !distances_.empty(); }
  /// Works on about that many pairs of nodes. Returns true when the layout is finished.
  bool advance(std::uint64_t pairs);
  [[nodiscard]] double fractionDone() const { return static_cast<double>(pass_) / passes_; }

  [[nodiscard]] const Coordinates& coordinates() const { return points_; }
  /// Whether every z is 0. The third dimension is used only for a graph that is large and round.
  [[nodiscard]] bool isFlat() const { return isFlat_; }

 private:
  [[nodiscard]] std::uint16_t* distancesFrom(int node) const { return &distances_[node * nodes_]; }
  /// One pass measures the distances, this many do the classical scaling, and the rest reduce the stress.
  [[nodiscard]] int scalingPasses() const { return passes_ / 4; }

  void measureDistances(int node);
  void guessAxes();
  void multiplyRow(int node);
  void orthonormalise();
  void scaleAxes();
  void moveNode(int node);
  void finishPass();

  int nodes_;
  std::vector<std::vector<int>> neighbours_;
  Buffer<std::uint16_t> distances_;
  Coordinates points_;
  Coordinates next_;  ///< What the current pass makes of `points_`.
  std::array<float, 3> eigenvalues_{};
  int passes_, pass_ = 0, row_ = 0;
  bool isFlat_;
};

}  // namespace hopslide
