#pragma once

#include <memory>
#include <optional>

#include "explore/layers.hpp"
#include "puzzle/random.hpp"
#include "solver/solve.hpp"

namespace hopslide {

struct Exercise {
  Puzzle puzzle;
  int moves;
};

/// Finds a start exactly `options.moves` from a goal, or the farthest there is. A lone board is taken
/// as the goal. The choice depends on the seed and on true distances alone, never on which of several
/// shortest paths a search found, so it is the same everywhere.
class Generate : public Job {
 public:
  explicit Generate(Request request);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override;
  [[nodiscard]] Result<Exercise> result() const;

 private:
  bool advanceBfs(std::uint64_t budget);
  bool advanceHillClimb(std::uint64_t budget);
  bool stopWith(const Error& error);

  Request request_;  ///< Its start is the best position found so far,
  int moves_ = 0;    ///< and this far from the goal.
  Random random_;
  std::optional<Error> error_;

  /// A small space is walked backwards to the layer that is wanted.
  std::unique_ptr<LayeredBfs> bfs_;
  /// A large one is climbed: scramble, solve, and keep the result unless it misses by more.
  std::unique_ptr<Solve> solver_;
  int triesLeft_ = 0;
};

}  // namespace hopslide
