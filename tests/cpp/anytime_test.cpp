#include "anytime/anytime.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "anytime/grid_evaluator.hpp"
#include "anytime/weights.hpp"
#include "reference.hpp"
#include "training/feature_vector.hpp"

using namespace hopslide;
using namespace hopslide::reference;

namespace {

/// Returns a puzzle with a random goal and a random solvable start.
Puzzle randomPuzzle(const Shape& shape, Random& random) {
  const Position goal = randomPosition(shape, random);
  Puzzle puzzle = puzzleOn(Board(shape), goal, goal);
  puzzle.start = shuffledStart(puzzle, random);
  return puzzle;
}

Solution inRound(const Puzzle& puzzle, int round) {
  const Result<Solution> solution = runToEnd(AnytimeJob({puzzle, {.round = round}}));
  REQUIRE(solution.has_value());
  CHECK(isPath(puzzle, solution->route));
  return *solution;
}

}  // namespace

TEST_CASE("every grid and every row of frogs has a path in round 0") {
  Random random(1);
  std::vector<Shape> shapes;
  for (int rows = kMinSide; rows <= kMaxSide; ++rows) {
    for (int columns = kMinSide; columns <= kMaxSide; ++columns) shapes.push_back(tiles(rows, columns));
  }
  for (int cups = 1; cups <= kMaxCups; ++cups) {
    for (const int reach : {1, 2, 3, 30}) shapes.push_back(frogs(cups, reach));
  }
  for (const Shape& shape : shapes) {
    const Puzzle puzzle = randomPuzzle(shape, random);
    CAPTURE(describe(puzzle));
    const Solution solution = inRound(puzzle, 0);
    CHECK(solution.lowerBound() <= solution.moves());
  }
}

TEST_CASE("in every round the optimal length lies between the lower bound and the path's length") {
  Random random(2);
  for (const Shape& shape : {tiles(2, 2), tiles(3, 3), tiles(2, 5), tiles(4, 3), frogs(9, 2), frogs(17)}) {
    for (int trial = 0; trial < 4; ++trial) {
      const Puzzle puzzle = randomPuzzle(shape, random);
      CAPTURE(describe(puzzle));
      const int fewest = runToEnd(SolveJob({puzzle, {}})).value().moves();
      for (const int round : {0, 1, 1000}) {
        const Solution solution = inRound(puzzle, round);
        CHECK(solution.lowerBound() <= fewest);
        CHECK(solution.isOptimal() == (solution.lowerBound() == solution.moves()));
        CHECK((round < 1000 || (solution.isOptimal() && solution.moves() == fewest)));
      }
    }
  }
}

TEST_CASE("a beam that is wide enough to hold every layer finds a shortest path, however it is sliced") {
  Random random(3);
  for (const Shape& shape : {tiles(2, 3), tiles(4, 2), frogs(8), frogs(10, 2)}) {
    const Puzzle puzzle = randomPuzzle(shape, random);
    CAPTURE(describe(puzzle));
    const auto routeBy = [&](int budget) {
      Beam beam(puzzle, makeEvaluator(puzzle, 0), {30'000, 100, UINT32_MAX});
      Status status = Status::Running;
      while (status == Status::Running) status = beam.advance(budget);
      REQUIRE(status == Status::Found);
      return beam.route();
    };
    const Route route = routeBy(7);
    CHECK(isPath(puzzle, route));
    CHECK(std::ssize(route) - 1 == distancesFrom(shape, puzzle.start).at(puzzle.goal));
    CHECK(route == routeBy(100'000));
  }
}

TEST_CASE("the first round of beam searches shortens the first path on large boards") {
  Random random(4);
  for (const Shape& shape : {tiles(6, 6), tiles(3, 10), tiles(10, 2), frogs(31)}) {
    const Puzzle puzzle = randomPuzzle(shape, random);
    CAPTURE(describe(puzzle));
    CHECK(inRound(puzzle, 1).moves() < inRound(puzzle, 0).moves() * 3 / 4);
  }
}

TEST_CASE("the incremental score equals the one that training computes from scratch") {
  Random random(5);
  for (const Shape& shape : {tiles(2, 7), tiles(5, 2), tiles(5, 5), tiles(10, 10)}) {
    const Puzzle puzzle = randomPuzzle(shape, random);
    const Features features(puzzle);
    GridEvaluator evaluator(puzzle, kWeights);
    const auto scoreOf = [&](const Position& position) {
      return std::inner_product(kWeights.begin(), kWeights.end(),
                                featureVectorOf(position, puzzle, features).begin(), 0.0);
    };
    Position position = puzzle.goal;
    for (int step = 0; step < 200; ++step) {
      const Position next = afterRandomMoves(shape, position, 1, random);
      Position stored = position;
      stored.resize(2 * position.size() + 1);
      for (std::size_t cell = 0; cell < position.size(); ++cell)
        stored[position.size() + 1 + position[cell]] = cell;
      const auto moves = puzzle.board.moves(gapOf(position));
      BeamChild child{.move = static_cast<std::uint32_t>(std::ranges::find(moves, gapOf(next), &Move::to) -
                                                         moves.begin()),
                      .gap = static_cast<std::uint8_t>(gapOf(position))};
      evaluator.evaluate({&child, 1}, {stored.data(), stored.size()});
      // The evaluator's tables round each of the few terms that a move changes.
      CHECK(std::abs(child.score - (scoreOf(next) - scoreOf(position))) < 5);
      position = next;
    }
  }
}
