#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "solver/search.hpp"

namespace hopslide {

struct Progress {
  Counts counts;
  std::uint64_t bytes = 0;
};

/// Work that is done a slice at a time, so that its caller can report on it, or drop it.
/// Each kind of job has a `result()` of its own type, to be called once `advance` returns true.
class Job {
 public:
  virtual ~Job() = default;

  /// Does about `budget` expansions' worth of work. True when there is none left.
  virtual bool advance(std::uint64_t budget) = 0;
  [[nodiscard]] virtual Progress progress() const = 0;
};

/// A job that is one search.
class SearchJob : public Job {
 public:
  [[nodiscard]] Progress progress() const override {
    return {search_ ? search_->counts() : Counts{}, memory_.used()};
  }

 protected:
  explicit SearchJob(Request request)
      : puzzle_(std::move(request.puzzle)), options_(std::move(request.options)), memory_(options_.memory) {}

  /// Advances the search, within the `budget` option. True when it can go no further.
  bool advanceSearch(std::uint64_t budget, Observer* observer = nullptr) {
    const auto left = [&] { return options_.budget - search_->counts().expanded; };
    return search_->advance(std::min(budget, left()), observer) != Status::Running || left() == 0;
  }

  Puzzle puzzle_;
  Options options_;
  Memory memory_;
  std::unique_ptr<Search> search_;
};

/// Runs a job to its end without a pause.
auto finish(auto&& job) {
  while (!job.advance(UINT32_MAX)) {
  }
  return job.result();
}

}  // namespace hopslide
