// The whole binding of hopslide-replay.js: one function, which parses a puzzle and runs BFS to its end.
#include <emscripten/bind.h>

#include "notation/canonical_puzzle.hpp"
#include "notation/writer.hpp"
#include "puzzle/ranked_pieces.hpp"
#include "search/bfs.hpp"
#include "solver/plan.hpp"
#include "wasm/to_js.hpp"

namespace hopslide {
namespace {

/// A search of this size ends within a second or two, so it needs no progress and no way to stop it.
constexpr std::uint64_t kMaxPositions = 2'000'000;

/// Returns a shortest route, or an empty one if the goal cannot be reached.
Result<Route> shortestRoute(const Puzzle& puzzle) {
  // To rank the positions is to number them, so this counts them. It gives 0 if they are too many to rank.
  const std::uint64_t positions = rankedEncodingOf(puzzle).positions;
  if (positions == 0 || positions > kMaxPositions) return fail({"too-large", "too-large-to-replay"});

  // `RankedPieces<1>` packs a position into one 64-bit word, which holds any board that is within the limit.
  // The position's rank is its index in the search's array of what it has seen.
  Problem problem(puzzle, puzzle.board, RankedPieces<1>(puzzle), GoalTest::Generate, HeuristicKind::None);
  problem.starts.push_back(problem.space.encode(puzzle.start));
  MemoryBudget memory(UINT32_MAX);
  Bfs search(std::move(problem), memory);
  // One call of `expand` adds at most a position for each move, and no cell has more than `maxDegree()`
  // moves. The 1 is for the start, which `begin` adds even if there are no moves.
  const auto hasRoom = [&] { return search.reserve(puzzle.board.maxDegree() + 1); };

  NullObserver observer;
  Status status = hasRoom() ? search.begin() : Status::OutOfMemory;
  while (status == Status::Running) status = hasRoom() ? search.expand(observer) : Status::OutOfMemory;
  if (status == Status::OutOfMemory) return fail({"limit", "memory-refused"});
  return status == Status::Found ? search.route() : Route{};
}

/// web/replay/solver.ts has the type of this object.
Object describe(const Puzzle& puzzle, const Route& route) {
  std::vector<std::string> path;
  Position position = puzzle.start;
  for (const Cell gap : route) {
    position = moved(position, gap);
    path.push_back(write(puzzle.notation, position));
  }
  const auto describePosition = [&](const Position& cells) {
    return Object().with("text", write(puzzle.notation, cells)).with("cells", cells);
  };
  return Object()
      .with("kind", puzzle.notation.kind == PuzzleKind::Frogs ? "frogs" : "tiles")
      .with("rows", puzzle.board.shape().rows)
      .with("columns", puzzle.board.shape().columns)
      .with("symbols", puzzle.notation.symbols)
      .with("start", describePosition(puzzle.start))
      .with("goal", describePosition(puzzle.goal))
      .with("goalAssumed", puzzle.goalAssumed)
      .with("route", route)
      .with("path", path);
}

val solve(const std::string& start, const std::string& goal, double reach) {
  // A JavaScript number may not fit in an int, and no frog can hop further than the longest row.
  const int cups = static_cast<int>(std::min<double>(reach, kMaxCups));
  const Result<Puzzle> puzzle = parseCanonicalPuzzle(start, {.goal = goal, .reach = cups});
  return toJs(
      puzzle.and_then(shortestRoute).transform([&](const Route& route) { return describe(*puzzle, route); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(replay) { emscripten::function("solve", &solve); }

}  // namespace hopslide
