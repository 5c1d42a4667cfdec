#pragma once

#include <cstdint>
#include <optional>

#include "puzzle/heuristic.hpp"

namespace hopslide {

/// `Beam` cannot be requested. It is what `auto` reports when the anytime solver's beam search found the
/// path.
enum class Algorithm : std::uint8_t { Auto, Bfs, Bidirectional, AStar, IdaStar, Dfs, Greedy, Iddfs, Beam };

/// Whether the algorithm uses a heuristic.
constexpr bool isInformed(Algorithm algorithm) {
  return algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar || algorithm == Algorithm::Greedy;
}
constexpr bool isIterativeDeepening(Algorithm algorithm) {
  return algorithm == Algorithm::IdaStar || algorithm == Algorithm::Iddfs;
}

/// How positions are stored. All but `Hashed` rank them, that is, number them consecutively, so that the
/// visited set is an array.
enum class Encoding : std::uint8_t { Grid, Colours, Pieces, Hashed };

struct Plan {
  Algorithm algorithm;  ///< Never `Auto`.
  Encoding encoding = Encoding::Hashed;
  /// Whether to use the IDA* in cpp/fast_idastar, with its move filter and pattern databases.
  bool usesFastIdaStar = false;
  /// An algorithm that needs less memory, to try if this one runs out.
  std::optional<Algorithm> fallback;
  HeuristicKind heuristic = HeuristicKind::Manhattan;
};

/// Chooses the algorithm, encoding and heuristic for a search that may use `bytes` of memory. This is the
/// only place where that choice is made. It depends on the puzzle's properties, so a custom board gets any
/// fast path that suits it.
Plan plan(const Puzzle& puzzle, Algorithm requested, std::uint64_t bytes,
          std::optional<HeuristicKind> heuristic = {});

/// Whether `auto` can be expected to prove the fewest moves from any start, in seconds or at worst minutes.
bool isProofExpected(const Puzzle& puzzle, std::uint64_t bytes);

/// The most compact ranking of a puzzle's positions, and its size. If there are too many positions to rank,
/// these are `Hashed` and 0.
struct RankedEncoding {
  Encoding encoding;
  std::uint64_t positions;
};

RankedEncoding rankedEncodingOf(const Puzzle& puzzle);

}  // namespace hopslide
