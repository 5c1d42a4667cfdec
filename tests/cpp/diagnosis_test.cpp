// Whole dialogues with students' programs are in tests/web/engine/diagnose.test.js, where they run faster.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "diagnosis/diagnose.hpp"

using namespace hopslide;

TEST_CASE("an answer is found among whatever else a program prints") {
  constexpr const char *kThreeMoves = "123.46758", *kSolved = "12345678.";
  const auto [id, start, output, moves, format] =
      GENERATE_COPY(table<const char*, const char*, const char*, int, Mistakes>({
          {"acwing-845", kThreeMoves, " 3 \r\n\r\n", 3, 0},
          {"acwing-845", kThreeMoves, "-1", kNoRoute, 0},
          {"acwing-845", kThreeMoves, "\n", kNothing, 0},
          {"acwing-845", kThreeMoves, "None", kNotAnAnswer, 0},
          {"acwing-845", kThreeMoves, "2147483647", kNotAnAnswer, 0},
          {"acwing-845", kThreeMoves, "Steps: 3.", 3, kExtraWords},
          {"acwing-845", kThreeMoves, "3 moves in 12 ms", 3, kExtraWords},
          {"acwing-845", kThreeMoves, "searching\n3\n", 3, kDebugOutput},
          {"acwing-845", kThreeMoves, "depth 2\ndepth 3\n5\n", 5, kDebugOutput},
          {"acwing-845", kSolved, "0\n2\n", 0, kTwoAnswers},
          {"acwing-845", kSolved, "0\r\n2\r\n", 0, kTwoAnswers},
          {"acwing-845", kSolved, "0-1", 0, kTwoAnswers},
          {"acwing-845", kSolved, "0\nNone\n", 0, kTwoAnswers},
          {"poj-1077", kThreeMoves, "path: rdr", 3, kExtraWords},
          {"poj-1077", kSolved, "", 0, 0},
          {"poj-1077", kSolved, "\nunsolvable\n", 0, kTwoAnswers},
      }));
  CAPTURE(id, output);
  const JudgeProblem& problem = **findProblem(id);
  const TestCase test({"", parseInput(problem, start).value().at(0)});
  const Observation seen = observe(problem, test, {start, output}, 0, 1);
  CHECK(seen.moves == moves);
  CHECK(seen.format == format);
}

TEST_CASE("a program is not blamed for an input that its judge never gives") {
  const std::vector<Run> runs{{"123456780", "", Run::Ending::Crashed}};
  CHECK(diagnose(**findProblem("luogu-p1379"), runs, 1).value().isRight);
  CHECK(!diagnose(**findProblem("acwing-845"), runs, 1).value().isRight);
}

TEST_CASE("one failure names no mistake if no more runs are allowed") {
  const std::vector<Run> runs{{"W*B B*W", "4"}};
  const Diagnosis diagnosis = diagnose(**findProblem("frogs"), runs, 1).value();
  CHECK(!diagnosis.next);
  CHECK(diagnosis.counterexample);
  CHECK(diagnosis.mistakes == 0);
}
