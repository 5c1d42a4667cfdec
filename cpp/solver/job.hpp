#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "solver/options.hpp"
#include "solver/search.hpp"

namespace hopslide {

struct SearchProgress {
  SearchCounts counts;
  std::uint64_t bytes = 0;
  /// For a job that has a path before it ends: its length, and the last whole round.
  std::optional<int> moves, round;
};

/// Work that is done a slice at a time, so that its caller can report on it, or drop it.
/// Each kind of job has a `result()` of its own type, to be called once `advance` returns true.
class Job {
 public:
  virtual ~Job() = default;

  /// Does about `budget` expansions' worth of work. True when there is none left.
  virtual bool advance(std::uint64_t budget) = 0;
  [[nodiscard]] virtual SearchProgress progress() const = 0;
};

/// The machine refused memory to a job that has proved nothing about the distance to the goal.
inline Error allocationFailedError() { return {"limit", "memory-refused"}; }

/// A job that is one search.
class SearchJob : public Job {
 public:
  ~SearchJob() override;

  [[nodiscard]] SearchProgress progress() const override;

 protected:
  explicit SearchJob(Request request);

  /// Why a search for the goal stopped short, and what it had proved.
  [[nodiscard]] Error limitError() const;

  /// Begins a search, in place of any before it.
  void start(const Plan& plan, GoalTest goalTest, Origin origin = Origin::Start);
  /// The same, planned for that algorithm.
  void start(Algorithm algorithm, GoalTest goalTest, Origin origin = Origin::Start);

  /// Advances the search, within the `budget` option. True when it can go no further.
  bool advanceSearch(std::uint64_t budget, SearchObserver* observer = nullptr);

  Puzzle puzzle_;
  Options options_;
  std::shared_ptr<DatabaseCache> cache_;
  MemoryBudget memory_;
  std::unique_ptr<Search> search_;
};

/// Runs a job to its end without a pause.
auto runToEnd(auto&& job) {
  while (!job.advance(UINT32_MAX)) {
  }
  return job.result();
}

}  // namespace hopslide
