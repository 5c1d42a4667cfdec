#include "solver/job.hpp"

#include <algorithm>

#include "solver/fast_idastar_search.hpp"

namespace hopslide {

SearchJob::SearchJob(Request request)
    : puzzle_(std::move(request.puzzle)),
      options_(std::move(request.options)),
      cache_(std::move(request.cache)),
      memory_(options_.memory, [this](std::uint64_t left) { cache_->shrinkTo(left); }) {}

SearchJob::~SearchJob() = default;

SearchProgress SearchJob::progress() const {
  return {search_ ? search_->counts() : SearchCounts{}, memory_.used()};
}

void SearchJob::start(const Plan& plan, GoalTest goalTest, Origin origin) {
  search_.reset();
  memory_.releaseAll();
  search_ = plan.usesFastIdaStar ? startFastIdaStar(puzzle_, memory_, *cache_, options_)
                                 : startSearch(puzzle_, plan, goalTest, memory_, origin);
}

void SearchJob::start(Algorithm algorithm, GoalTest goalTest, Origin origin) {
  start(plan(puzzle_, algorithm, options_.memory, options_.heuristic), goalTest, origin);
}

bool SearchJob::advanceSearch(std::uint64_t budget, SearchObserver* observer) {
  const auto left = [&] { return options_.budget - search_->counts().expanded; };
  return search_->advance(std::min(budget, left()), observer) != Status::Running || left() == 0;
}

Error SearchJob::limitError() const {
  const SearchCounts counts = search_->counts();
  const int lowerBound = std::max(counts.lowerBound, int{!matches(puzzle_.start, puzzle_.goal)});
  if (counts.expanded == options_.budget)
    return Error("limit", "out-of-budget")
        .with("budget", static_cast<long long>(options_.budget))
        .with("atLeast", lowerBound);
  return Error("limit", memory_.hasAllocationFailed() ? "machine-full" : "out-of-memory")
      .with("memory", static_cast<long long>(options_.memory / kMegabyte))
      .with("atLeast", lowerBound);
}

}  // namespace hopslide
