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
  ParseOptions parsing;
  Algorithm algorithm = Algorithm::Auto;
  GoalTest goalTest = GoalTest::Generate;
  std::optional<HeuristicKind> heuristic;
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
using OptionList = std::vector<std::pair<std::string, std::string>>;

Result<Options> parseOptions(const OptionList& optionList);

std::string_view nameOf(Algorithm algorithm);

/// A puzzle, and how to search it.
struct Request {
  Puzzle puzzle;
  Options options;
  std::shared_ptr<DatabaseCache> cache = std::make_shared<DatabaseCache>();
};

/// `acceptsGoalOnly` is for `generate`: see `ParseOptions`.
Result<Request> parseRequest(std::string_view bytes, const OptionList& optionList,
                             bool acceptsGoalOnly = false);

}  // namespace hopslide
