#include "notation/moves.hpp"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <initializer_list>
#include <string>

#include "notation/parser.hpp"
#include "notation/text.hpp"
#include "notation/writer.hpp"
#include "reference.hpp"

using namespace hopslide;
using namespace hopslide::reference;
using std::string;
using std::string_view;

namespace {

/// Returns a summary such as "gap 2, goal", "numbers 1, then 7" or "bad-symbol: not-a-move".
string summaryOf(const Puzzle& puzzle, string_view moves, string_view reading = "auto") {
  constexpr std::array kStyles{"gap ",       "tile ",  "numbers ",      "numbers ", "cells ",
                               "positions ", "pairs ", "pairs from 0 ", "answer ",  "hops "};
  const Result<CheckedMoves> checked = checkMoves(puzzle, moves, reading);
  if (!checked) return string(checked.error().code).append(": ").append(checked.error().reason);
  const string made = kStyles[static_cast<int>(checked->style)] + std::to_string(checked->route.size() - 1);
  if (const int claimedCount = checked->claimedCount.value_or(checked->moveCount);
      claimedCount != checked->moveCount)
    return made + ", said " + std::to_string(claimedCount);
  if (!checked->illegal.empty()) return made + ", then " + checked->illegal;
  return made + (checked->endsAtGoal ? ", goal" : "");
}

void checkAll(string_view puzzle, const string& expected, std::initializer_list<string_view> texts) {
  for (string_view text : texts) {
    INFO(text);
    CHECK(summaryOf(parsePuzzle(puzzle).value(), text) == expected);
  }
}

/// The gap goes right, down, right: tiles 4, 5 and 8 slide.
constexpr string_view kTiles = "123.46758";
constexpr string_view kFrogs = "W*B";

}  // namespace

TEST_CASE("moves as directions") {
  checkAll(kTiles, "gap 3, goal",
           {"RDR", "r d r", "R,D,R\n", "['Right', 'Down', 'Right']", "right -> down -> right", "右下右",
            "ＲＤＲ", "3\nRDR", "3 moves\nR\nD\nR", "Moves: RDR", "1. R\n2. D\n3. R",
            "1) right\n2) down\n3) right", "Step 1: R\nStep 2: D\nStep 3: R", "RDR # mine", "RDR."});
  checkAll(kTiles, "tile 3, goal", {"LUL", "left up left", "4 left\n5 up\n8 left", "3\n4 L, 5 U, 8 L"});
  CHECK(summaryOf(parsePuzzle(kTiles).value(), "LUL", "gap") == "gap 0, then L");
  CHECK(summaryOf(parsePuzzle(kTiles).value(), "RDR", "tile") == "tile 0, then R");
}

TEST_CASE("moves as numbers") {
  checkAll(kTiles, "numbers 3, goal",
           {"4 5 8", "458", "[4, 5, 8]", "4\n5\n8", "3\n4 5 8", "3\n4\n5\n8", "1. 4\n2. 5\n3. 8", "4->5->8"});
  checkAll("1 2 3 4/5 6 7 8/9 10 . 11/13 14 15 12", "numbers 2, goal", {"11 12", "2\n11\n12", "11\n12"});
  checkAll("1.3/425", "numbers 2, goal", {"2\n5", "2\n2\n5"});
  checkAll(kFrogs, "numbers 3, goal", {"1 3 2", "132", "3\n1 3 2", "3\n1\n2"});
}

TEST_CASE("moves as positions") {
  checkAll(kTiles, "positions 3, goal",
           {"1234.6758\n1234567.8\n12345678.", "123.46758 -> 1234.6758 -> 1234567.8 -> 12345678.",
            "3\n123.46758\n1234.6758\n1234567.8\n12345678.\n", "123496758 123456798 123456789",
            "Moves = 3\n3\n1 2 3\n4 0 6\n7 5 8\n\n3\n1 2 3\n4 5 6\n7 0 8\n\n3\n1 2 3\n4 5 6\n7 8 0",
            "Step 1: 123406758\nStep 2: 123456708\nStep 3: 123456780"});
  checkAll(kFrogs, "positions 3, goal", {"*WB\nBW*\nB*W", "3\nW*B\n*WB\nBW*\nB*W"});
  checkAll("12345678.", "positions 0, goal", {"0\n12345678.\n"});
}

TEST_CASE("the first illegal move ends the route") {
  checkAll(kTiles, "gap 3, then R", {"RDRRU"});
  checkAll(kTiles, "numbers 1, then 8", {"4 8 5"});
  checkAll(kTiles, "numbers 1, then 9", {"4 9"});
  checkAll(kTiles, "numbers 2", {"4 5"});
  checkAll(kTiles, "positions 1, then 12345678.", {"1234.6758\n12345678."});
  checkAll(kTiles, "positions 1, then 2134567.8", {"1234.6758\n2134567.8"});
  checkAll("*WWBB", "numbers 0, then 5", {"5 1"});
}

TEST_CASE("an illegal move says why") {
  const auto illegalReason = [](string_view puzzle, string_view moves) {
    return checkMoves(parsePuzzle(puzzle).value(), moves, "gap").value().illegalReason;
  };
  CHECK(illegalReason(kTiles, "L") == "edge");
  CHECK(illegalReason(kTiles, "4 8") == "far");
  CHECK(illegalReason(kTiles, "4 9") == "nothing");
  CHECK(illegalReason(kTiles, "1234567.8") == "leap");
  CHECK(illegalReason("WWW*BBB", "2 2 1") == "gap");
  CHECK(illegalReason("WWW*BBB", "2->4 5->2 3->5 1->2") == "no-gap");
}

TEST_CASE("moves as programs print them") {
  constexpr string_view kSeven = "WWW*BBB", kHarder = "4137265.8";
  checkAll(kSeven, "cells 10, goal", {"1 4 2 5 6 3 0 2 5 3", "10\n1 4 2 5 6 3 0 2 5 3"});
  checkAll(kSeven, "pairs 10, goal",
           {"2->4\n5->2\n3->5\n6->3\n7->6\n4->7\n1->4\n3->1\n6->3\n4->6",
            "(4,2) (2,5) (5,3) (3,6) (6,7) (7,4) (4,1) (1,3) (3,6) (6,4)"});
  checkAll(kSeven, "pairs from 0 10, goal", {"1-3 4-1 2-4 5-2 6-5 3-6 0-3 2-0 5-2 3-5"});
  checkAll(kHarder, "gap 7, goal",
           {"LU2RD2R", "左移 上移 上移 右移 下移 下移 右移", "向左，向上，向上，向右，向下，向下，向右",
            "左1上2右1下2右1"});
  checkAll(kHarder, "gap 7, said 9", {"9\nLUURDDR", "LUURDDR\n9\n"});
  checkAll(kSeven, "numbers 10, goal", {"2 5 3 6 7 4 1 3 6 4\n10"});
  checkAll(kSeven, "pairs 1", {"2->4"});
  checkAll(kSeven, "pairs 0, then 2→5", {"2->5"});
  checkAll(kSeven, "pairs 2, then 1→5", {"2->4\n5->2\n1->5"});
  checkAll(kHarder, "numbers 7, said 6", {"6\n5 7 4 1 2 5 8", "6\n5\n7\n4\n1\n2\n5\n8"});
  checkAll(kHarder, "gap 7, then R", {"LUURDDRR"});
  checkAll(kSeven, "answer 0, said 10", {"10", "10\n", "10 moves"});
  checkAll(kSeven, "answer 0, said -1", {"-1"});
  checkAll(kHarder, "answer 0, said 7", {"7"});
  checkAll("1234567.8", "numbers 1, goal", {"8"});

  string path;
  while (path.size() <= kMaxTextBytes) path += "12345678.\n1234567.8\n";
  checkAll("1234567.8", "positions 6555, goal", {path + "12345678."});
}

TEST_CASE("moves as hopslide and courses word them") {
  checkAll(kTiles, "tile 3, goal",
           {"slide 4 to the left\nslide 5 up\nslide 8 to the left", "Move 4 left\nMove 5 up\nMove 8 left",
            "1. 把 4 向左移\n2. 把 5 向上移\n3. 把 8 向左移"});
  checkAll(kTiles, "tile 1, then up", {"slide 4 to the left\nslide 6 up\nslide 8 to the left"});
  checkAll(
      kTiles, "gap 3, goal",
      {"Move 1 right\nMove 2 down\nMove 3 right",
       "path_to_goal: ['Right', 'Down', 'Right']\ncost_of_path: 3\nnodes_expanded: 10\nrunning_time: 0.0018",
       "Initial:\n1 2 3\n0 4 6\n7 5 8\nStep #1: move right\n1 2 3\n4 0 6\n7 5 8\nStep #2: move down\n1 2 "
       "3\n4 5 6\n7 0 8\nStep #3: move right\n1 2 3\n4 5 6\n7 8 0\nSolved!",
       "123046758\nright\ndown\nright"});
  checkAll(kTiles, "positions 1, then 2134567.8",
           {"Step #1: move right\n1234.6758\nStep #2: move down\n2134567.8\nStep #3: move right\n21345678."});
  checkAll(kTiles, "answer 0, said -1", {"unsolvable", "Unsolvable.\n", "无解"});
  checkAll(kTiles, "numbers 3, goal", {"4, 5, 8."});
  checkAll(kFrogs, "hops 3, goal",
           {"white hops next door, right\nblack hops over one, left\nwhite hops next door, right",
            "白蛙向右跳到隔壁\n黑蛙向左跳过一只\n白蛙向右跳到隔壁"});
  checkAll(kFrogs, "hops 0, then black hops next door, right", {"black hops next door, right"});
}

TEST_CASE("a line may number several moves") {
  checkAll(kTiles, "gap 3, goal",
           {"Step 1: R, Step 2: D, Step 3: R", "1:R 2:D 3:R", "1.R 2.D 3.R",
            "第一步：右，第二步：下，第三步：右"});
  checkAll(kTiles, "numbers 3, goal",
           {"1) 4 2) 5 3) 8", "1. 4 2. 5 3. 8", "(1) 4 (2) 5 (3) 8", "Moves: 1) 4 2) 5 3) 8",
            "Step 1: 4; Step 2: 5; Step 3: 8", "第1步：4，第2步：5，第3步：8"});
  checkAll(kTiles, "tile 3", {"Step 1: U Step 2: L Step 3: R"});
  checkAll(kFrogs, "pairs 3, goal", {"1) 1->2 2) 3->1 3) 2->3"});
}

TEST_CASE("no direction or repeat is dropped in silence") {
  checkAll(kTiles, "bad-symbol: not-a-move",
           {"Path: RDR, Length: 3", "RDR (steps: 3)", "Step 1: Right, Cost: 1\nStep 2: Down, Cost: 2"});
  checkAll(kTiles, "bad-symbol: number-among-letters", {"right x2", "2x right", "R x5"});
  checkAll(kTiles, "gap 3, goal",
           {"Length: 3, Path: RDR", "Step: 1 Move: R\nStep: 2 Move: D\nStep: 3 Move: R",
            "move 0 right\nmove 0 down\nmove 0 right", "move x right, move x down, move x right"});
}

TEST_CASE("the user may say whether numbers are pieces or cells") {
  CHECK(summaryOf(parsePuzzle(kTiles).value(), "4 7 8", "cells") == "cells 3, goal");
  CHECK(summaryOf(parsePuzzle(kTiles).value(), "4 7 8", "pieces") == "numbers 1, then 7");
  const Puzzle ring = parsePuzzle(".87654321", {.goal = ".12345678", .rules = "ring 2"}).value();
  CHECK(summaryOf(ring, "8 6 1", "pieces") == "numbers 2, then 1");
  CHECK(summaryOf(ring, "8 6 1", "cells") == "cells 2, then 1");
}

TEST_CASE("directions on a custom board") {
  const auto summaryOn = [](const char* rules, string_view moves) {
    return summaryOf(parsePuzzle("a.b/cde", {.goal = "abe/cd.", .rules = rules}).value(), moves);
  };
  CHECK(summaryOn("grid", "RD") == "gap 2, goal");
  CHECK(summaryOn("grid", "slide b to the left\nslide e up") == "tile 2, goal");
  CHECK(summaryOn("grid", "slide d up") == "tile 1");
  CHECK(summaryOn("torus", "RU") == "gap 2, goal");
  CHECK(summaryOn("grid 2", "RD") == "bad-symbol: letters-need-grid");
}

TEST_CASE("moves that cannot be parsed") {
  checkAll(kTiles, "empty: no-moves", {"", " \n# none"});
  checkAll(kTiles, "bad-symbol: not-a-move",
           {"RDX R", "R D north", "4 five 8", "W N N E", "move 4\nmove 5\nmove 8"});
  checkAll(kTiles, "bad-symbol: number-among-letters", {"2 R D L"});
  checkAll(kTiles, "bad-symbol: stray-symbol", {"1234.6758\n1234567o8\n12345678."});
  checkAll(kTiles, "bad-shape: other-board", {"1 2/3 ."});
  checkAll(kFrogs, "bad-symbol: letters-for-frogs", {"LR"});
  checkAll(kTiles, "too-large: moves-too-long", {string(kMaxListBytes + 1, 'U')});
}

TEST_CASE("any legal sequence of moves is accepted in every style") {
  Random random(3);
  for (const Shape& shape : {tiles(2, 2), tiles(3, 2), tiles(2, 5), tiles(3, 3), tiles(4, 4), tiles(10, 10),
                             frogs(2), frogs(9), frogs(31)}) {
    for (int length = 1; length <= 12; ++length) {
      Puzzle puzzle = puzzleOn(Board(shape), randomPosition(shape, random));
      puzzle.goal = puzzle.start;
      Route route{gapOf(puzzle.start)};
      string numbers, letters, path = write(shape, puzzle.start);
      for (int move = 0; move < length; ++move) {
        const auto next = neighbours(shape, puzzle.goal);
        const int to = gapOf(next[random.below(next.size())]), step = to - route.back();
        numbers += std::to_string(isRow(shape) ? to + 1 : puzzle.goal[to]) + " ";
        letters += (std::abs(step) == 1 ? "LR" : "UD")[int{step > 0}];
        route.push_back(static_cast<Cell>(to));
        puzzle.goal = moved(puzzle.goal, route.back());
        path += "\n" + write(shape, puzzle.goal);
      }
      const string count = std::to_string(length) + "\n";
      for (const string& moves : {numbers, path, !isRow(shape) ? letters : path}) {
        for (const string& text : {moves, count + moves}) {
          INFO(write(shape, puzzle.start) << " by " << text);
          const Result<CheckedMoves> checked = checkMoves(puzzle, text, "gap");
          CHECK((checked && checked->route == route && checked->endsAtGoal));
        }
      }
    }
  }
}
