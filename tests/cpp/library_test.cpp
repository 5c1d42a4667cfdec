#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <hopslide/hopslide.hpp>
#include <string>
#include <vector>

using hopslide::solve;

namespace {

std::string errorOf(std::string_view start, std::string_view goal = {},
                    const hopslide::SolveOptions& options = {}) {
  const auto result = solve(start, goal, options);
  return result ? "" : result.error().code + ", " + result.error().reason + ": " + result.error().message;
}

}  // namespace

TEST_CASE("the library returns the path, with the puzzle in canonical notation") {
  const auto result = solve("1 2 3\n0 4 6\n7 5 8").value();
  CHECK(result.start == "123.46758");
  CHECK(result.goal == "12345678.");
  CHECK(result.goalAssumed);
  CHECK(result.path == std::vector<std::string>{"123.46758", "1234.6758", "1234567.8", "12345678."});
  CHECK(result.moves == 3);
  CHECK(result.atLeast == 3);
  CHECK(result.optimal);
  CHECK(result.stats.generated > result.stats.expanded);

  const auto puzzle = hopslide::parse("412503", "snail", {.size = "2x3"}).value();
  CHECK(puzzle.goal == "1 2 3/. 5 4");
  CHECK(puzzle.rows == 2);
  CHECK(puzzle.columns == 3);
}

TEST_CASE("in the library, no route is a result and not an error") {
  const auto result = solve("21345678.").value();
  CHECK(result.moves == -1);
  CHECK(result.path.empty());
  CHECK(result.notes.at(0).reason == "other-goal");
  CHECK(result.notes.at(0).message.ends_with("The goal 'snail' can."));
}

TEST_CASE("each of the library's options reaches the search") {
  CHECK(solve("WWW*BBB", "BBB*WWW").value().moves == 10);
  CHECK(solve("WWW*BBB", "BBB*WWW", {.reach = 2}).value().moves == 15);
  CHECK(solve("s.A/ssB", "??B/??A", {.rules = "grid"}).value().path.back() == "ssB/s.A");
  CHECK(solve("123.46758", "", {.algorithm = "bfs"}).value().algorithm == "bfs");
  CHECK(solve("1230", "0321", {.algorithm = "bfs", .order = "ULRD"}).value().path !=
        solve("1230", "0321", {.algorithm = "bfs", .order = "LURD"}).value().path);

  const auto expanded = [](const hopslide::SolveOptions& options) {
    return solve("4137265.8", "", options).value().stats.expanded;
  };
  CHECK(expanded({.algorithm = "astar", .heuristic = "none"}) > expanded({.algorithm = "astar"}));
  CHECK(expanded({.algorithm = "bfs", .goalTest = "expand"}) > expanded({.algorithm = "bfs"}));

  constexpr const char* kHard = "19 11 18 5 8/4 10 9 14 15/13 16 17 12 3/1 7 6 2 0";
  const auto first = solve(kHard, "", {.within = 0}).value();
  CHECK(!first.optimal);
  CHECK(first.atLeast < first.moves);
  CHECK(solve(kHard, "", {.round = first.round}).value().path == first.path);
  CHECK(errorOf(kHard, "", {.algorithm = "astar", .memory = 1})
            .starts_with("limit, out-of-memory: The search needs more than its 1 MB."));
  CHECK(errorOf("8672543.1", "", {.budget = 5})
            .starts_with("limit, out-of-budget: The search stopped at its budget of 5 "));
}

TEST_CASE("the library's errors are sentences in printable ASCII") {
  CHECK(errorOf("12345677.") ==
        "bad-pieces, tile-twice: Line 1, cell 8: tile 7 appears twice, and 8 is missing.");
  CHECK(errorOf("W*B", "BW") ==
        "no-gap, no-empty-cup: In the goal: Line 1: the row has no empty cup. Mark it with *.");
  CHECK(errorOf("W*B", "\33{names}") ==
        "bad-option, unknown-goal: The goal '\\x1B{names}' is neither a position nor one of: mirror.");
  CHECK(errorOf("W*B", std::string(1000, 'q')).size() < 200);
  CHECK(errorOf("W*B", "", {.reach = 0}) ==
        "bad-option, not-a-whole-number: reach must be a whole number from 1 up, not '0'.");
  CHECK(errorOf("W*B", "", {.within = -1}).starts_with("bad-option, not-seconds: within must"));
  CHECK(errorOf("W*B", "", {.within = std::nan("")}).starts_with("bad-option, not-seconds"));
  // These two bytes are one character in GBK.
  CHECK(
      errorOf("\xC7\xE0.", ".\xC7\xE0", {.rules = "row 2"}).starts_with("bad-symbol, not-utf8: With rules"));
  CHECK(errorOf("青.", ".青", {.rules = "row 2"}).empty());
}
