#pragma once

#include <cstdint>
#include <memory>

#include "anytime/beam.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// Runs ever wider beam searches and keeps the shortest path found. Some look for a whole new path, and the
/// others for a shortcut between two positions on the current one.
class PathShortener {
 public:
  /// `route` is the path to improve on, and may be empty.
  PathShortener(Puzzle puzzle, Route route, std::uint64_t bytes);

  /// Processes about `budget` positions.
  void advance(int budget);

  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] SearchCounts counts() const;
  [[nodiscard]] std::uint64_t beams() const { return beams_; }
  [[nodiscard]] std::uint64_t bytes() const { return peakBytes_; }

 private:
  void beginBeam();
  void spliceRoute();

  Puzzle puzzle_;
  Route route_;
  std::uint64_t byteLimit_, peakBytes_ = 0;
  Random random_{0};
  int beams_ = 0;
  SearchCounts finishedCounts_;  ///< The total for the beam searches that have ended.

  std::unique_ptr<Beam> beam_;
  /// The steps of the route that the current beam search is to connect.
  int first_ = 0, last_ = 0;
  bool isBackward_ = false;
};

}  // namespace hopslide
