#pragma once

#include <cstdint>
#include <optional>

#include "puzzle/heuristic.hpp"

namespace hopslide {

/// Beam cannot be asked for: it is what `auto` reports when `within` has found the path.
enum class Algorithm : std::uint8_t { Auto, Bfs, Bidirectional, AStar, IdaStar, Dfs, Greedy, Iddfs, Beam };

constexpr bool isInformed(Algorithm algorithm) {
  return algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar || algorithm == Algorithm::Greedy;
}
constexpr bool isDeepening(Algorithm algorithm) {
  return algorithm == Algorithm::IdaStar || algorithm == Algorithm::Iddfs;
}

/// How positions are held. All but the last number them, so that "seen" is an array.
enum class Encoding : std::uint8_t { Grid, Colours, Pieces, Hashed };

struct Plan {
  Algorithm algorithm;  ///< Never Auto.
  Encoding encoding = Encoding::Hashed;
  /// IDA* with a move filter and pattern tables, in place of the plain one.
  bool usesFastIdaStar = false;
  /// Another encoding or algorithm that needs less, for when memory runs out.
  std::optional<Algorithm> fallback;
  HeuristicKind heuristic = HeuristicKind::Manhattan;
};

/// The one choice of algorithm, encoding and tables, for a search that may hold `bytes`. It goes by
/// properties of the puzzle, so a board of one's own gets whichever fast path suits it.
Plan plan(const Puzzle& puzzle, Algorithm requested, std::uint64_t bytes,
          std::optional<HeuristicKind> heuristic = {});

/// Whether `auto` can be expected to prove the fewest moves from any start, in seconds or at worst minutes.
bool isProofExpected(const Puzzle& puzzle, std::uint64_t bytes);

/// The tightest way to number a puzzle's positions, and how many numbers it takes; else Hashed and 0.
struct Numbering {
  Encoding encoding;
  std::uint64_t positions;
};

Numbering numberingOf(const Puzzle& puzzle);

}  // namespace hopslide
