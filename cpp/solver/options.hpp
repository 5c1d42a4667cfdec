#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "notation/reader.hpp"
#include "search/problem.hpp"

namespace hopslide {

enum class Algorithm : std::uint8_t { Auto, Bfs, Bidirectional, AStar, IdaStar, Dfs };

inline constexpr std::uint64_t kMegabyte = std::uint64_t{1} << 20;

struct Options {
  Reading reading;
  Algorithm algorithm = Algorithm::Auto;
  GoalTest goalTest = GoalTest::Generate;
  std::uint64_t memory = 256 * kMegabyte;
  std::uint64_t budget = UINT64_MAX;  ///< The most expansions.
  std::optional<int> moves;           ///< For `generate`; empty asks for the hardest.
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
};

Result<Request> readRequest(std::string_view bytes, const Settings& settings);

}  // namespace hopslide
