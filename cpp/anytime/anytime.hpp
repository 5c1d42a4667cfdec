#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "anytime/constructive_solver.hpp"
#include "anytime/path_shortener.hpp"
#include "solver/solve.hpp"

namespace hopslide {

/// `auto` with `within` or `round`. Beams shorten a path from above while the usual search raises the bound
/// from below, until they meet or time is up.
///
/// They take turns in rounds that are measured in work. The clock only says after which round to stop, so a
/// round has the same path and the same bound on every machine.
class Anytime final : public Job {
 public:
  explicit Anytime(Request request);

  /// One small step, whatever the budget: the steps must not depend on the caller.
  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override;
  /// As the last whole round left it. It may be asked for at any time.
  [[nodiscard]] Result<Solution> result() const;

 private:
  void beginRounds(Route first);
  void advanceExactSearch();
  void endRound();
  /// Whether the usual search may still be waited for.
  [[nodiscard]] bool shouldWaitForExact() const;
  [[nodiscard]] bool isOutOfTime() const;

  Request request_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Solution best_;
  bool isOver_ = false;

  std::unique_ptr<ConstructiveSolver> constructive_;  ///< Round 0.
  std::unique_ptr<PathShortener> shortener_;
  std::unique_ptr<Solve> exactSearch_;  ///< Until it ends.
  SearchProgress exactProgress_;
  bool isProofExpected_;
  bool isExactSearchHashed_ = false;
  /// What is left of this round: the beams go first.
  std::uint64_t beamWorkTarget_ = 0;
  int exactStepsLeft_ = 0;
};

inline bool isAnytime(const Options& options) {
  return options.algorithm == Algorithm::Auto && (options.within || options.round);
}

}  // namespace hopslide
