#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "fast_idastar/fast_idastar.hpp"
#include "fast_idastar/linear_conflict_heuristic.hpp"
#include "fast_idastar/pattern_heuristic.hpp"
#include "reference.hpp"
#include "solver/solve.hpp"

using namespace hopslide;
using namespace hopslide::reference;

namespace {

PatternHeuristic patternHeuristic(const Puzzle& puzzle) {
  static DatabaseCache cache;
  const PatternSet set(puzzle, DatabaseSize::Small, cache);
  while (!set.isBuilt()) REQUIRE(set.build(100'000));
  return {puzzle, set};
}

template <class GridHeuristic>
Route routeWith(const Puzzle& puzzle, GridHeuristic heuristic, const std::shared_ptr<MoveFilter>& filter,
                int slice) {
  FastIdaStar<GridHeuristic> search({puzzle, std::move(heuristic), filter}, {});
  while (search.advance(slice) == Status::Running) {
  }
  return search.route();
}

/// Makes random moves, and compares the incrementally updated estimate with one computed from scratch.
void checkUpdates(Puzzle puzzle, Random& random, auto heuristicFor) {
  const auto heuristic = heuristicFor(puzzle);
  auto node = heuristic.root();
  for (int step = 0; step < 30; ++step) {
    const Cell gap = gapOf(puzzle.start);
    const auto moves = puzzle.board.moves(gap);
    const Cell to = moves[random.below(moves.size())].to;
    puzzle.start = moved(puzzle.start, to);
    const int fresh = heuristic.estimate(heuristicFor(puzzle).root());
    const auto parent = node;
    REQUIRE_FALSE(heuristic.makeChild(parent, heuristic.slide(gap, to), fresh - 1, node));
    REQUIRE(heuristic.makeChild(parent, heuristic.slide(gap, to), fresh, node));
    REQUIRE(heuristic.estimate(node) == fresh);
  }
}

}  // namespace

TEST_CASE("the grid heuristics never overestimate, whichever cell the goal's gap is in") {
  const Shape shape = GENERATE(tiles(2, 3), tiles(3, 2), tiles(2, 4));
  Random random(1);
  for (int gap = 0; gap < shape.cells(); ++gap) {
    const Position goal = moved(randomPosition(shape, random), gap);
    for (const auto& [start, moves] : distancesFrom(shape, goal)) {
      if (shape.cells() > 6 && random.below(100) != 0) continue;
      const Puzzle puzzle = puzzleOn(Board(shape), start, goal);
      for (int estimate : {LinearConflictHeuristic(puzzle).root().estimate,
                           PatternHeuristic::estimate(patternHeuristic(puzzle).root())}) {
        if (estimate > moves || (moves - estimate) % 2 != 0 || (estimate == 0) != (moves == 0))
          FAIL(describe(puzzle));
      }
    }
  }
}

TEST_CASE("an estimate updated move by move equals one computed from scratch") {
  Random random(2);
  for (const Shape& shape : {tiles(3, 3), tiles(3, 4), tiles(5, 2), tiles(7, 10)}) {
    const Position goal = randomPosition(shape, random);
    const Puzzle puzzle = puzzleOn(Board(shape), afterRandomMoves(shape, goal, 300, random), goal);
    checkUpdates(puzzle, random, [](const Puzzle& one) { return LinearConflictHeuristic(one); });
    if (shape.cells() <= PatternSet::kMaxCells) checkUpdates(puzzle, random, patternHeuristic);
  }
}

TEST_CASE("the fast IDA* finds paths as short as bidirectional BFS does, for any goal and any slice") {
  const Shape shape =
      GENERATE(tiles(2, 4), tiles(3, 3), tiles(4, 3), tiles(2, 6), tiles(5, 5), tiles(10, 10));
  const auto filter = std::make_shared<MoveFilter>(shape, MoveFilter::maxSequencesFor(UINT32_MAX));
  Random random(3);
  for (int round = 0; round < 12; ++round) {
    const Position goal = randomPosition(shape, random);
    const Puzzle puzzle =
        puzzleOn(Board(shape), afterRandomMoves(shape, goal, shape.cells() > 16 ? 22 : 90, random), goal);
    INFO(describe(puzzle));
    const auto shortest = runToEnd(SolveJob({puzzle, {.algorithm = Algorithm::Bidirectional}}));
    REQUIRE(shortest);

    const auto checkWith = [&](const auto& heuristic) {
      const Route route = routeWith(puzzle, heuristic, filter, 1000);
      CHECK(isPath(puzzle, route));
      CHECK(route.size() == shortest->route.size());
      CHECK(routeWith(puzzle, heuristic, filter, 1) == route);
    };
    checkWith(LinearConflictHeuristic(puzzle));
    if (shape.cells() <= PatternSet::kMaxCells) checkWith(patternHeuristic(puzzle));
  }
}

TEST_CASE("scanning subtrees gives the path and the counts of the plain search") {
  const Shape shape = GENERATE(tiles(3, 3), tiles(4, 3), tiles(2, 6));
  const auto filter = std::make_shared<MoveFilter>(shape, MoveFilter::maxSequencesFor(kMegabyte));
  Random random(4);
  for (int round = 0; round < 12; ++round) {
    const Position goal = randomPosition(shape, random);
    const Puzzle puzzle = puzzleOn(Board(shape), afterRandomMoves(shape, goal, 30 * round, random), goal);
    INFO(describe(puzzle));
    const GridTree tree(puzzle, patternHeuristic(puzzle), filter);
    FastIdaStar<PatternHeuristic> plain(tree, {}), scanning(tree, {});
    while (plain.advance(1000) == Status::Running) continue;
    while (scanning.advanceByScanning(round % 2 == 0 ? 1 : 1000) == Status::Running) continue;
    CHECK(scanning.route() == plain.route());
    CHECK(scanning.counts().expanded == plain.counts().expanded);
    CHECK(scanning.counts().generated == plain.counts().generated);
  }
}

TEST_CASE("the move filter forbids undoing a move, and one of the two ways around a square") {
  const MoveFilter filter(tiles(4, 4), MoveFilter::maxSequencesFor(UINT32_MAX));
  const auto allows = [&](std::string_view moves) {
    MoveFilter::State state = MoveFilter::kInitial;
    for (char move : moves) {
      const std::size_t direction = std::string_view("UDLR").find(move);
      if ((filter.rows()[state].allowed >> direction) % 2 == 0) return false;
      state = filter.rows()[state].after[direction];
    }
    return true;
  };
  CHECK(allows("ULDRU"));
  CHECK_FALSE(allows("ULR"));
  CHECK(allows("ULDRUL") != allows("LURDLU"));
}
