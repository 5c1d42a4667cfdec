#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cstdlib>
#include <set>

#include "notation/parser.hpp"
#include "notation/writer.hpp"
#include "puzzle/heuristic.hpp"
#include "puzzle/packed.hpp"
#include "puzzle/ranked_colours.hpp"
#include "puzzle/ranked_grid.hpp"
#include "puzzle/ranked_pieces.hpp"
#include "puzzle/solvability.hpp"
#include "reference.hpp"

using namespace hopslide;
using namespace hopslide::reference;

namespace {

/// These boards are small enough to list every position. They cover odd and even widths and each kind of
/// reach.
const auto kSmallShapes = {tiles(2, 2), tiles(2, 3), tiles(3, 2), frogs(2),   frogs(7, 1),
                           frogs(3, 2), frogs(8, 2), frogs(8),    frogs(7, 5)};

/// Visits the whole space. Each key must be in range and belong to only one position. If there are also as
/// many positions as keys, the numbering is one to one.
template <DenseSpace S>
void checkRanking(const S& space, const Shape& shape, const Position& origin) {
  const Board board(shape);
  std::vector reached{space.encode(origin)};
  std::vector<int> owner(space.size(), -1);
  owner.at(space.key(reached[0])) = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const auto current = reached[next];
    for (const Move move : board.moves(current.gap)) {
      const auto state = space.moved(current, move.to);
      int& known = owner.at(space.key(state));
      if (known < 0) {
        known = static_cast<int>(reached.size());
        reached.push_back(state);
      }
      if (decode(space, reached[known], shape.cells()) != decode(space, state, shape.cells()))
        FAIL("two positions have the key " << space.key(state));
    }
  }
  CHECK(reached.size() == space.size());
}

/// A state that is updated move by move must equal the encoding of its position.
template <Space S>
void checkWalk(const S& space, const Shape& shape, Position position, Random& random) {
  auto state = space.encode(position);
  for (int step = 0; step < 200; ++step) {
    position = afterRandomMoves(shape, position, 1, random);
    state = space.moved(state, gapOf(position));
    REQUIRE(decode(space, state, shape.cells()) == position);
    REQUIRE(space.key(state) == space.key(space.encode(position)));
  }
}

}  // namespace

TEST_CASE("the adjacency table holds the legal moves, each with its reverse") {
  const Shape shape = GENERATE(tiles(2, 2), tiles(3, 5), tiles(10, 10), frogs(2), frogs(9, 1), frogs(31, 30));
  const Board board(shape, GENERATE("ULRD", "DRLU"));
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const auto gap = static_cast<Cell>(cell);
    const Position position = moved(sortedPosition(shape), gap);
    std::vector<Position> reached;
    for (const Move move : board.moves(gap)) {
      reached.push_back(moved(position, move.to));
      REQUIRE(board.cameFrom(move.to, move.back) == gap);
    }
    REQUIRE(std::ranges::is_permutation(reached, neighbours(shape, position)));
  }
}

TEST_CASE("tiles are ranked one to one, in both halves of their arrangements") {
  const Shape shape = GENERATE(tiles(2, 2), tiles(2, 3), tiles(3, 2), tiles(2, 4), tiles(4, 2), tiles(3, 3));
  CAPTURE(sizeText(shape));
  Position origin = sortedPosition(shape);
  checkRanking(RankedGrid(shape), shape, origin);
  std::swap(origin[0], origin[1]);
  checkRanking(RankedGrid(shape), shape, origin);
}

TEST_CASE("frogs are ranked one to one") {
  const std::string text =
      GENERATE("W*", "*B", "WWWW*", "BB*BB", "WWW*BBB", "WWWWWWW*BBBBBBB", "WWWWWWWWWWWW*WWWWWWWWWWWWBB",
               "WWWWWWWWWWWWWW*WWWWWWWWWWWWWWBB", "WWBBBBBBBBBBBB*BBBBBBBBBBBBBBBB");
  CAPTURE(text);
  const Puzzle puzzle = parsePuzzle(text).value();
  const Shape& shape = puzzle.board.shape();
  if (shape.cells() <= RankedColours::kMaxCells)
    checkRanking(RankedColours(puzzle.start), shape, puzzle.start);
  checkRanking(RankedPieces<1>(puzzle), shape, puzzle.start);
}

TEST_CASE("every encoding follows a random walk") {
  const Shape shape = GENERATE(tiles(3, 3), tiles(2, 6), tiles(6, 2), tiles(3, 4), tiles(4, 4), tiles(5, 5),
                               tiles(10, 10), frogs(15), frogs(25, 7), frogs(31));
  CAPTURE(sizeText(shape));
  Random random(2);
  const Position start = randomPosition(shape, random);
  const Puzzle puzzle = puzzleOn(Board(shape), start, start);
  checkWalk(PackedSpace<kMaxWords>(puzzle), shape, start, random);
  if (fitsOneWord(puzzle)) checkWalk(PackedSpace<1>(puzzle), shape, start, random);
  if (isRow(shape) && shape.cells() <= RankedColours::kMaxCells) {
    checkWalk(RankedColours(start), shape, start, random);
  } else if (shape.cells() <= RankedGrid::kMaxCells) {
    checkWalk(RankedGrid(shape), shape, start, random);
  }
}

TEST_CASE("a puzzle is reported unsolvable exactly when exhaustive search fails, and a repair fixes it") {
  Random random(3);
  for (const Shape shape : kSmallShapes) {
    for (int round = 0; round < 3; ++round) {
      Puzzle puzzle = puzzleOn(Board(shape), {}, randomPosition(shape, random));
      const auto reachable = distancesFrom(shape, puzzle.goal);
      for (const Position& start : everyPosition(shape)) {
        puzzle.start = start;
        INFO(describe(puzzle));
        REQUIRE(unsolvableReasonOf(puzzle).has_value() != reachable.contains(start));
        const Position repaired = repairedStart(puzzle);
        REQUIRE(reachable.contains(repaired));
        REQUIRE((repaired == start) == reachable.contains(start));
      }
    }
  }
}

TEST_CASE("a shuffled start is solvable, and is not always the same") {
  Random random(4);
  for (const Shape shape : kSmallShapes) {
    const Puzzle puzzle =
        puzzleOn(Board(shape), randomPosition(shape, random), randomPosition(shape, random));
    INFO(describe(puzzle));
    const auto reachable = distancesFrom(shape, puzzle.goal);
    std::set<Position> starts;
    for (int round = 0; round < 50; ++round) starts.insert(shuffledStart(puzzle, random));
    CHECK(starts.size() > 1);
    for (const Position& start : starts) REQUIRE(reachable.contains(start));
  }
}

TEST_CASE("the heuristic is admissible, consistent, and zero only at the goal") {
  Random random(5);
  for (const Shape shape : kSmallShapes) {
    for (int round = 0; round < 4; ++round) {
      const Position goal = randomPosition(shape, random);
      const Puzzle solved = puzzleOn(Board(shape), goal, goal);
      const PackedSpace<1> space(solved);
      const Heuristic heuristic(solved);
      for (const auto& [position, moves] : distancesFrom(shape, goal)) {
        INFO(describe(puzzleOn(Board(shape), position, goal)));
        const int distance = heuristic.distance(space, space.encode(position));
        const int estimate = heuristic.minMoves(distance);
        REQUIRE(estimate <= moves);
        REQUIRE((estimate == 0) == (moves == 0));
        for (const Position& next : neighbours(shape, position)) {
          const int after = heuristic.distance(space, space.encode(next));
          REQUIRE(heuristic.distanceAfter(distance, gapOf(position), space, space.encode(next)) == after);
          REQUIRE(std::abs(heuristic.minMoves(after) - estimate) <= 1);
        }
      }
    }
  }
}
