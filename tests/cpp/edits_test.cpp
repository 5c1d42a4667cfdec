#include "puzzle/edits.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>

#include "notation/parser.hpp"
#include "notation/writer.hpp"

using namespace hopslide;

namespace {

/// Returns the start after an edit, followed by the goal unless that is still assumed.
std::string after(std::string_view text, const Edit& edit) {
  Random random(1);
  const Puzzle puzzle = edited(parsePuzzle(text).value(), edit, random);
  const std::string start = write(puzzle.notation, puzzle.start);
  return puzzle.goalAssumed ? start : start + " " + write(puzzle.notation, puzzle.goal);
}

}  // namespace

TEST_CASE("a frog is added to or removed from both the start and the goal") {
  CHECK(after("W*B B*W", {"addWhite"}) == "WW*B B*WW");
  CHECK(after("W*B", {"addBlack"}) == "W*BB");
  CHECK(after("WW*BB BB*WW", {"remove", false, 0}) == "W*BB BB*W");
  CHECK(after("WB* *WW", {"remove"}) == "W* *W");
  CHECK(after("WW*B", {"remove", true, 0}) == "WW* *WW");
  CHECK(after("W*B", {"recolour", true, 0}) == "W*B W*W");
}

TEST_CASE("an edit that does not fit the puzzle changes nothing") {
  const std::string full = std::string(30, 'W') + "*";
  CHECK(after(full, {"addWhite"}) == full);
  CHECK(after("*", {"remove"}) == "*");
  CHECK(after("W*B", {"recolour", false, 1}) == "W*B");
  CHECK(after("W*B", {"swap", false, 0, 3}) == "W*B");
  CHECK(after("W*B", {"resize", false, 3, 3}) == "W*B");
  CHECK(after("12345678.", {"addWhite"}) == "12345678.");
}
