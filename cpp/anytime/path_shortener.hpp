#pragma once

#include <cstdint>
#include <memory>

#include "anytime/beam.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// Runs one beam after another, ever wider, and keeps the shortest path. Some look for a whole new path, and
/// the rest for a shorter way between two positions of the one in hand.
class PathShortener {
 public:
  /// `route` is the path to beat, and may be empty.
  PathShortener(Puzzle puzzle, Route route, std::uint64_t bytes);

  /// Does about that many positions' work.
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
  SearchCounts finishedCounts_;  ///< Of the beams before this one.

  std::unique_ptr<Beam> beam_;
  int first_ = 0, last_ = 0;  ///< The steps of the route that it is to join.
  bool isBackward_ = false;
};

}  // namespace hopslide
