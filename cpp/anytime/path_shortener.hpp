#pragma once

#include <cstdint>
#include <memory>

#include "anytime/beam.hpp"
#include "puzzle/random.hpp"

namespace hopslide {

/// Runs one beam after another, ever wider, and keeps the shortest path. Some look for a whole new path, and
/// the rest for a shorter way between two positions of the one in hand.
class Shortener {
 public:
  /// `route` is the path to beat, and may be empty.
  Shortener(Puzzle puzzle, Route route, std::uint64_t bytes);

  /// Does about that many positions' work.
  void advance(int budget);

  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] Counts counts() const;
  [[nodiscard]] std::uint64_t beams() const { return beams_; }
  [[nodiscard]] std::uint64_t bytes() const { return mostBytes_; }

 private:
  void beginBeam();
  void takeRoute();

  Puzzle puzzle_;
  Route route_;
  std::uint64_t bytes_, mostBytes_ = 0;
  Random random_{0};
  int beams_ = 0;
  Counts ended_;  ///< Of the beams before this one.

  std::unique_ptr<Beam> beam_;
  int first_ = 0, last_ = 0;  ///< The steps of the route that it is to join.
  bool isBackward_ = false;
};

}  // namespace hopslide
