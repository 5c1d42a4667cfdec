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

PatternGuide patternGuide(const Puzzle& puzzle) {
  static TableCache cache;
  const PatternSet set(puzzle, TableSize::Small, cache);
  while (!set.isBuilt()) REQUIRE(set.build(100'000));
  return {puzzle, set};
}

template <class Guide>
Route routeWith(const Puzzle& puzzle, Guide guide, const std::shared_ptr<MoveFilter>& filter, int slice) {
  GuidedIda<Guide> search(puzzle, std::move(guide), filter, {});
  while (search.advance(slice) == Status::Running) {
  }
  return search.route();
}

/// Follows random moves, and checks the estimate that was updated against one made afresh.
void checkUpdates(Puzzle puzzle, Random& random, auto guideFor) {
  const auto guide = guideFor(puzzle);
  auto node = guide.root();
  for (int step = 0; step < 30; ++step) {
    const Cell gap = gapOf(puzzle.start);
    const auto moves = puzzle.board.moves(gap);
    const Cell to = moves[random.below(moves.size())].to;
    puzzle.start = moved(puzzle.start, to);
    const int fresh = guide.estimate(guideFor(puzzle).root());
    const auto parent = node;
    REQUIRE_FALSE(guide.step(parent, guide.slide(gap, to), fresh - 1, node));
    REQUIRE(guide.step(parent, guide.slide(gap, to), fresh, node));
    REQUIRE(guide.estimate(node) == fresh);
  }
}

}  // namespace

TEST_CASE("the guides never overestimate, whichever cell the goal's gap is in") {
  const Shape shape = GENERATE(tiles(2, 3), tiles(3, 2), tiles(2, 4));
  Random random(1);
  for (int gap = 0; gap < shape.cells(); ++gap) {
    const Position goal = moved(randomPosition(shape, random), gap);
    for (const auto& [start, moves] : distancesFrom(shape, goal)) {
      if (shape.cells() > 6 && random.below(100) != 0) continue;
      const Puzzle puzzle = puzzleOn(Board(shape), start, goal);
      for (int estimate :
           {ConflictGuide(puzzle).root().estimate, PatternGuide::estimate(patternGuide(puzzle).root())}) {
        if (estimate > moves || (moves - estimate) % 2 != 0 || (estimate == 0) != (moves == 0))
          FAIL(describe(puzzle));
      }
    }
  }
}

TEST_CASE("an estimate updated move by move equals one made afresh") {
  Random random(2);
  for (const Shape& shape : {tiles(3, 3), tiles(3, 4), tiles(5, 2), tiles(7, 10)}) {
    const Position goal = randomPosition(shape, random);
    const Puzzle puzzle = puzzleOn(Board(shape), afterRandomMoves(shape, goal, 300, random), goal);
    checkUpdates(puzzle, random, [](const Puzzle& one) { return ConflictGuide(one); });
    if (shape.cells() <= PatternSet::kMostCells) checkUpdates(puzzle, random, patternGuide);
  }
}

TEST_CASE("guided IDA* finds paths as short as bidirectional BFS does, for any goal and any slice") {
  const Shape shape =
      GENERATE(tiles(2, 4), tiles(3, 3), tiles(4, 3), tiles(2, 6), tiles(5, 5), tiles(10, 10));
  const auto filter = std::make_shared<MoveFilter>(shape, MoveFilter::runsWithin(UINT32_MAX));
  Random random(3);
  for (int round = 0; round < 12; ++round) {
    const Position goal = randomPosition(shape, random);
    const Puzzle puzzle =
        puzzleOn(Board(shape), afterRandomMoves(shape, goal, shape.cells() > 16 ? 22 : 90, random), goal);
    INFO(describe(puzzle));
    const auto shortest = finish(Solve({puzzle, {.algorithm = Algorithm::Bidirectional}}));
    REQUIRE(shortest);

    const auto checkWith = [&](const auto& guide) {
      const Route route = routeWith(puzzle, guide, filter, 1000);
      CHECK(isPath(puzzle, route));
      CHECK(route.size() == shortest->route.size());
      CHECK(routeWith(puzzle, guide, filter, 1) == route);
    };
    checkWith(ConflictGuide(puzzle));
    if (shape.cells() <= PatternSet::kMostCells) checkWith(patternGuide(puzzle));
  }
}

TEST_CASE("the move filter forbids a move back, and one way of the two round a square") {
  const MoveFilter filter(tiles(4, 4), MoveFilter::runsWithin(UINT32_MAX));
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
