#include "generate/generate.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <string>

#include "notation/writer.hpp"
#include "reference.hpp"

using namespace hopslide;
using namespace hopslide::reference;

namespace {

struct PinnedExercise {
  const char* goal;
  const char* moves;
  const char* seed;
  const char* start;
};

Result<Exercise> generated(const Puzzle& puzzle, std::optional<int> moves) {
  return runToEnd(GenerateJob({puzzle, {.moves = moves, .seed = 3}}));
}

}  // namespace

// tests/web/generate.test.js checks that the WebAssembly build gives the same starts.
TEST_CASE("a seed gives its pinned start") {
  const PinnedExercise pin = GENERATE(values<PinnedExercise>({
      {"12345678.", "20", "7", ".13687254"},
      {"1 2 3/4 5 .", "hardest", "1", "4 5 ./1 2 3"},
      {"WWW*BBB", "6", "9007199254740991", "WBBWB*W"},
      {"1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .", "24", "7", "9 1 . 2/10 6 3 4/13 5 12 7/14 11 15 8"},
      {"WWWWWWWWWWWWWWW*BBBBBBBBBBBBBBB", "8", "7", "WWWWWWWWWWWBWWWBBWB*BBBBBBBBBBB"},
  }));
  CAPTURE(pin.goal, pin.moves, pin.seed);
  const Result<Request> request = parseRequest(pin.goal, {{"moves", pin.moves}, {"seed", pin.seed}});
  REQUIRE(request.has_value());
  const Result<Exercise> made = runToEnd(GenerateJob(*request));
  REQUIRE(made.has_value());
  CHECK(write(made->puzzle.notation, made->puzzle.start) == pin.start);
}

TEST_CASE("an exercise can be generated at every distance that exists, and at no other") {
  const Shape shape = GENERATE(tiles(2, 2), tiles(2, 3), frogs(2), frogs(7), frogs(7, 2), frogs(7, 1));
  const Position goal = sortedPosition(shape);
  const Puzzle puzzle = puzzleOn(Board(shape, "ULRD"), goal, goal);
  CAPTURE(describe(puzzle));
  const std::map<Position, int> distances = distancesFrom(shape, goal);

  const Result<Exercise> hardest = generated(puzzle, std::nullopt);
  REQUIRE(hardest.has_value());
  CHECK(distances.at(hardest->puzzle.start) == hardest->moves);
  for (const auto& [position, distance] : distances) CHECK(distance <= hardest->moves);

  for (int moves = 0; moves <= hardest->moves; ++moves) {
    const Result<Exercise> made = generated(puzzle, moves);
    REQUIRE(made.has_value());
    CHECK(made->moves == moves);
    CHECK(distances.at(made->puzzle.start) == moves);
  }

  const Result<Exercise> beyond = generated(puzzle, hardest->moves + 1);
  REQUIRE_FALSE(beyond.has_value());
  CHECK(beyond.error().reason == "none-that-far");
}
