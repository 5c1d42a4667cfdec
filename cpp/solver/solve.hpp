#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "puzzle/solvability.hpp"
#include "solver/job.hpp"

namespace hopslide {

struct Solution {
  Puzzle puzzle;
  Algorithm algorithm;
  SearchCounts counts;
  Route route;  ///< Empty when there is an obstacle.
  std::optional<UnsolvableReason> unsolvable;
  std::optional<int> round;  ///< See `Anytime`.

  [[nodiscard]] int moves() const { return static_cast<int>(route.size()) - 1; }
  [[nodiscard]] bool isOptimal() const {
    if (algorithm == Algorithm::Beam) return moves() <= counts.lowerBound;
    return (algorithm != Algorithm::Dfs && algorithm != Algorithm::Greedy) || moves() <= 0;
  }
  [[nodiscard]] int lowerBound() const { return isOptimal() ? moves() : std::max(counts.lowerBound, 1); }
};

/// Adds a note for each option that has no effect on the plan.
void addIgnoredOptionNotes(Puzzle& puzzle, const Options& options, const Plan& plan);

/// Searches until the algorithm ends.
class Solve final : public SearchJob {
 public:
  explicit Solve(Request request);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override;
  [[nodiscard]] Result<Solution> result() const;

 private:
  bool advanceReachabilityCheck(std::uint64_t budget);

  Plan plan_;
  std::optional<UnsolvableReason> unsolvable_;

  /// IDA* remembers no positions, so it cannot run dry. Where no reasoning says that there is a route,
  /// and it has not soon found one, a search that does remember looks for a dead end.
  bool needsReachabilityCheck_;
  std::unique_ptr<Solve> reachabilityCheck_;
};

}  // namespace hopslide
