#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "fast_idastar/database_cache.hpp"
#include "notation/parser.hpp"
#include "search/problem.hpp"
#include "solver/plan.hpp"

namespace hopslide {

inline constexpr std::uint64_t kMegabyte = std::uint64_t{1} << 20;

struct Options {
  Reading reading;
  Algorithm algorithm = Algorithm::Auto;
  GoalTest goalTest = GoalTest::Generate;
  std::optional<Estimate> estimate;
  std::uint64_t memory = 256 * kMegabyte;
  std::uint64_t budget = UINT64_MAX;  ///< The most expansions.
  std::optional<double> within;       ///< Seconds.
  std::optional<int> round;
  /// The search goes the same way whatever earlier ones have left in the cache.
  bool isRepeatable = false;
  std::optional<int> moves;  ///< For `generate`; empty asks for the hardest.
  std::uint64_t seed = 0;
};

/// Options as names and values, as they come from a command line or from attributes.
using Settings = std::vector<std::pair<std::string, std::string>>;

Result<Options> readOptions(const Settings& settings);

std::string_view nameOf(Algorithm algorithm);

/// A puzzle, and how to search it.
struct Request {
  Puzzle puzzle;
  Options options;
  std::shared_ptr<TableCache> tables = std::make_shared<TableCache>();
};

/// `isGoalEnough` is for `generate`: see `Reading`.
Result<Request> readRequest(std::string_view bytes, const Settings& settings, bool isGoalEnough = false);

}  // namespace hopslide
