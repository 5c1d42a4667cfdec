#include "solver/solve.hpp"

#include <algorithm>

namespace hopslide {
namespace {

constexpr std::uint64_t kExpansionsBeforeProbe = 100'000;

}  // namespace

void noteIgnored(Puzzle& puzzle, const Options& options, const Plan& plan) {
  const auto ignore = [&](const char* option) {
    puzzle.source.notes.push_back(Error("option-ignored", "method-ignored")
                                      .with("option", option)
                                      .with("algorithm", nameOf(options.algorithm)));
  };
  if (options.estimate && !isInformed(options.algorithm)) ignore("heuristic");
  if (options.goalTest == GoalTest::Expand && (plan.isGuided || plan.algorithm == Algorithm::Bidirectional))
    ignore("goalTest");
  if (options.within && options.algorithm != Algorithm::Auto) ignore("within");
  if (options.round && options.algorithm != Algorithm::Auto) ignore("round");
}

Solve::Solve(Request request)
    : SearchJob(std::move(request)),
      plan_(plan(puzzle_, options_.algorithm, options_.memory, options_.estimate)),
      obstacle_(obstacleOf(puzzle_)),
      needsProbe_(isDeepening(plan_.algorithm) && !isDecidedByReasoning(puzzle_)) {
  noteIgnored(puzzle_, options_, plan_);
  if (!obstacle_) start(plan_, options_.goalTest);
}

bool Solve::advance(std::uint64_t budget) {
  if (obstacle_) return true;
  if (probe_) return advanceProbe(budget);
  if (needsProbe_ && search_->counts().expanded == kExpansionsBeforeProbe) {
    needsProbe_ = false;
    probe_ = std::make_unique<Solve>(
        Request{puzzle_, {.memory = memory_.left(), .budget = options_.budget}, tables_});
    return false;
  }
  if (!advanceSearch(needsProbe_ ? std::min(budget, kExpansionsBeforeProbe - search_->counts().expanded)
                                 : budget))
    return false;

  if (search_->status() == Status::Exhausted) obstacle_ = Obstacle{"searched"};
  if (search_->status() != Status::OutOfMemory || !plan_.fallback) return true;
  plan_ = plan(puzzle_, *plan_.fallback, options_.memory);
  start(plan_, options_.goalTest);
  return false;
}

bool Solve::advanceProbe(std::uint64_t budget) {
  if (!probe_->advance(budget)) return false;
  obstacle_ = probe_->obstacle_;
  probe_.reset();
  return obstacle_.has_value();
}

Progress Solve::progress() const {
  Progress progress = SearchJob::progress();
  if (probe_) progress.bytes += probe_->progress().bytes;
  return progress;
}

Result<Solution> Solve::result() const {
  Solution solution{puzzle_, plan_.algorithm, progress().counts, {}, obstacle_};
  if (obstacle_) return solution;

  // This needs no search, so it holds even if there was no memory to begin one.
  if (matches(puzzle_.start, puzzle_.goal)) {
    solution.route = {gapOf(puzzle_.start)};
    return solution;
  }
  if (search_->status() == Status::Found) {
    solution.route = search_->route();
    // A path is handed over as text, and one from DFS can outweigh the search that found it.
    const std::uint64_t bytesPerPosition = 64 + 6 * puzzle_.start.size();
    if (solution.route.size() * bytesPerPosition <= options_.memory) return solution;
  }
  return refuse(limitReached());
}

}  // namespace hopslide
