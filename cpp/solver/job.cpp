#include "solver/job.hpp"

#include <algorithm>

#include "guided/pattern_set.hpp"

namespace hopslide {

SearchJob::SearchJob(Request request)
    : puzzle_(std::move(request.puzzle)),
      options_(std::move(request.options)),
      memory_(options_.memory, keepTablesWithin) {}

SearchJob::~SearchJob() = default;

Progress SearchJob::progress() const { return {search_ ? search_->counts() : Counts{}, memory_.used()}; }

bool SearchJob::advanceSearch(std::uint64_t budget, Observer* observer) {
  const auto left = [&] { return options_.budget - search_->counts().expanded; };
  return search_->advance(std::min(budget, left()), observer) != Status::Running || left() == 0;
}

Error SearchJob::limitReached() const {
  const Counts counts = search_->counts();
  const bool isBudget = counts.expanded == options_.budget;
  Error error("limit", isBudget ? "out-of-budget" : "out-of-memory");
  error.with(isBudget ? "budget" : "memory",
             static_cast<long long>(isBudget ? options_.budget : options_.memory / kMegabyte));
  return error.with("atLeast", std::max(counts.atLeast, int{puzzle_.start != puzzle_.goal}));
}

}  // namespace hopslide
