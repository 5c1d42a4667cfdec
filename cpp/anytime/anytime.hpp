#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "anytime/constructive_solver.hpp"
#include "anytime/path_shortener.hpp"
#include "solver/solve.hpp"

namespace hopslide {

/// An anytime solver, used for `auto` with the `within` or `round` option. Beam searches shorten the best
/// known path while the exact search (the default `SolveJob`) raises the lower bound. It stops when the two
/// are equal or the time is up.
///
/// The two take turns in rounds, which are measured in work and not in time. The clock only decides after
/// which round to stop, so a given round has the same path and bound on every machine.
class AnytimeJob final : public Job {
 public:
  explicit AnytimeJob(Request request);

  /// Takes one small step and ignores the budget, because the steps must not depend on the caller.
  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override;
  /// Returns the result of the last complete round. It may be called at any time.
  [[nodiscard]] Result<Solution> result() const;

 private:
  void beginRounds(Route first);
  void advanceExactSearch();
  void endRound();
  /// Whether it is still early enough to wait for the exact search to finish.
  [[nodiscard]] bool shouldWaitForExact() const;
  [[nodiscard]] bool isOutOfTime() const;

  Request request_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Solution best_;
  bool isOver_ = false;

  /// Finds the first path, which is the result of round 0.
  std::unique_ptr<ConstructiveSolver> constructive_;
  std::unique_ptr<PathShortener> shortener_;
  std::unique_ptr<SolveJob> exactSearch_;  ///< Null once the exact search has ended.
  SearchProgress exactProgress_;
  bool isProofExpected_;
  /// Whether the exact search stores positions in a hash table. If so, it takes fewer steps in each round.
  bool isExactSearchHashed_ = false;
  /// In each round the beam searches run until their total work reaches this target. The exact search then
  /// takes `exactStepsLeft_` steps.
  std::uint64_t beamWorkTarget_ = 0;
  int exactStepsLeft_ = 0;
};

inline bool isAnytime(const Options& options) {
  return options.algorithm == Algorithm::Auto && (options.within || options.round);
}

}  // namespace hopslide
