#pragma once

#include <optional>

#include "puzzle/solvability.hpp"
#include "solver/job.hpp"

namespace hopslide {

struct Solution {
  Puzzle puzzle;
  Algorithm algorithm;
  Counts counts;
  Route route;  ///< Empty when there is an obstacle.
  std::optional<Obstacle> obstacle;

  [[nodiscard]] int moves() const { return static_cast<int>(route.size()) - 1; }
  [[nodiscard]] bool isOptimal() const { return algorithm != Algorithm::Dfs || moves() <= 0; }
};

class Solve : public SearchJob {
 public:
  explicit Solve(Request request);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] Result<Solution> result() const;

 private:
  bool isAuto_;
  std::optional<Obstacle> obstacle_;
};

}  // namespace hopslide
