#pragma once

#include <memory>
#include <optional>

#include "explore/layers.hpp"

namespace hopslide {

struct ShortestPaths {
  int moves = -1;
  double count = 0;  ///< The count is exact up to 2^53.
};

/// The result of exploring. If `limit` is set, the layers or the paths are incomplete.
struct Exploration {
  Puzzle puzzle;
  std::vector<double> layers;
  std::optional<ShortestPaths> paths;
  std::optional<Error> limit;
};

class CountPathsJob;

/// Counts the positions at each depth, then the shortest paths to the goal.
class ExploreJob : public Job {
 public:
  explicit ExploreJob(const Request& request);
  ~ExploreJob() override;

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override;
  [[nodiscard]] Result<Exploration> result() const { return result_; }

 private:
  Request request_;
  Exploration result_;
  /// Only one of these two jobs exists at a time, so that each has all of the memory.
  std::unique_ptr<LayeredBfs> bfs_;
  std::unique_ptr<CountPathsJob> pathCounter_;
};

}  // namespace hopslide
