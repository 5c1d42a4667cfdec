#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fstream>
#include <sstream>

#include "reference.hpp"
#include "solver/solve.hpp"

using namespace hopslide;
using namespace hopslide::reference;

namespace {

constexpr std::array kAlgorithms{Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::AStar,
                                 Algorithm::IdaStar, Algorithm::Dfs};
constexpr std::array kGoalTests{GoalTest::Generate, GoalTest::Expand};

void checkAnswer(const Puzzle& puzzle, const Options& options, int fewest) {
  CAPTURE(describe(puzzle), nameOf(options.algorithm), options.goalTest);
  const Result<Solution> solution = runToEnd(SolveJob({puzzle, options}));
  REQUIRE(solution.has_value());
  CHECK(solution->unsolvable.has_value() == (fewest < 0));
  if (fewest >= 0) CHECK(isPath(puzzle, solution->route));
  if (options.algorithm == Algorithm::Dfs && fewest > 0) {
    CHECK(solution->moves() >= fewest);
    CHECK_FALSE(solution->isOptimal());
  } else {
    CHECK(solution->moves() == fewest);
    CHECK(solution->isOptimal());
  }
}

void checkEveryAlgorithm(const Puzzle& puzzle, int fewest) {
  checkAnswer(puzzle, {}, fewest);
  for (const Algorithm algorithm : kAlgorithms) {
    for (const GoalTest goalTest : kGoalTests) {
      checkAnswer(puzzle, {.algorithm = algorithm, .goalTest = goalTest}, fewest);
    }
  }
}

/// Formats the counts as "expanded generated stored", as in tests/cases/pinned.tsv.
std::string textOf(const SearchCounts& counts) {
  return std::to_string(counts.expanded) + " " + std::to_string(counts.generated) + " " +
         std::to_string(counts.stored);
}

struct CountingObserver final : SearchObserver {
  std::uint64_t expansions = 0, successors = 0;
  void onExpand(const ObservedNode& /*current*/) override { ++expansions; }
  void onGenerate(const ObservedNode& /*next*/, MoveOutcome /*outcome*/) override { ++successors; }
};

struct Run {
  Route route;
  SearchCounts counts;
};

Run runInSlices(const Puzzle& puzzle, Algorithm algorithm, GoalTest goalTest, std::uint64_t budget,
                SearchObserver* observer) {
  MemoryBudget memory(Options{}.memory);
  const auto search = startSearch(puzzle, plan(puzzle, algorithm, memory.remaining()), goalTest, memory);
  while (search->status() == Status::Running) {
    const std::uint64_t before = search->counts().expanded;
    search->advance(budget, observer);
    if (search->counts().expanded - before > budget) FAIL("a slice went over its budget");
  }
  REQUIRE(search->status() == Status::Found);
  return {search->route(), search->counts()};
}

}  // namespace

TEST_CASE("every algorithm agrees with the textbook program for tiles") {
  Random random(6);
  const Shape shape = tiles(3, 3);
  // Use few random pairs, because the textbook program may take a second for each under the sanitizers.
  for (int round = 0; round < 5; ++round) {
    const Puzzle puzzle =
        puzzleOn(Board(shape), randomPosition(shape, random), randomPosition(shape, random));
    checkEveryAlgorithm(puzzle, textbookMoves(puzzle));
  }
  for (int moves = 0; moves < 20; ++moves) {
    const Position start = randomPosition(shape, random);
    const Puzzle puzzle = puzzleOn(Board(shape), start, afterRandomMoves(shape, start, moves, random));
    checkEveryAlgorithm(puzzle, textbookMoves(puzzle));
  }
}

TEST_CASE("every algorithm agrees with the textbook program for frogs") {
  Random random(7);
  for (int round = 0; round < 80; ++round) {
    const Shape shape = frogs(2 + round % 8);
    const Position start = randomPosition(shape, random);
    const Position goal = round % 5 == 0 ? randomPosition(shape, random) : shuffled(start, random);
    const Puzzle puzzle = puzzleOn(Board(shape), start, goal);
    checkEveryAlgorithm(puzzle, textbookMoves(puzzle));
  }
}

TEST_CASE("every algorithm agrees with exhaustive search on other boards, reaches and orders") {
  Random random(8);
  for (const Shape shape : {tiles(2, 2), tiles(2, 3), tiles(3, 2), frogs(5, 1), frogs(7, 2), frogs(7, 6)}) {
    for (const char* order : {"ULRD", "UDLR", "RDLU", "DRUL"}) {
      const Position start = randomPosition(shape, random);
      const auto distances = distancesFrom(shape, start);
      for (int round = 0; round < 4; ++round) {
        const Puzzle puzzle = puzzleOn(Board(shape, order), start, shuffled(start, random));
        const auto found = distances.find(puzzle.goal);
        checkEveryAlgorithm(puzzle, found == distances.end() ? -1 : found->second);
      }
    }
  }
}

TEST_CASE("the optimal algorithms agree on boards too large to rank") {
  Random random(9);
  for (const Shape shape : {tiles(4, 4), tiles(3, 7), tiles(10, 10), frogs(31)}) {
    const Position goal = sortedPosition(shape);
    const Puzzle puzzle = puzzleOn(Board(shape), afterRandomMoves(shape, goal, 9, random), goal);
    const int fewest = runToEnd(SolveJob({puzzle, {.algorithm = Algorithm::Bfs}})).value().moves();
    CHECK((fewest > 0 && fewest <= 9));
    for (const Algorithm algorithm : kAlgorithms) {
      if (algorithm != Algorithm::Dfs) checkAnswer(puzzle, {.algorithm = algorithm}, fewest);
    }
  }
}

TEST_CASE("paths and counts do not depend on the slices, or on an observer") {
  const std::string text = GENERATE("4 5 ./1 2 3", "WWWW*BBB", "12345678. 1.3526478", "12345678. 12345678.",
                                    "5 1 2 4/9 6 3 8/13 10 7 11/14 . 15 12");
  const Puzzle puzzle = parsePuzzle(text).value();
  for (const Algorithm algorithm : kAlgorithms) {
    // DFS would take too long on a space this large.
    if (algorithm == Algorithm::Dfs && rankedEncodingOf(puzzle).positions == 0) continue;
    for (const GoalTest goalTest : kGoalTests) {
      const Run whole = runInSlices(puzzle, algorithm, goalTest, UINT32_MAX, nullptr);
      for (const std::uint64_t budget : {1U, 2U, 7U, 128U, 129U, UINT32_MAX}) {
        for (const bool isObserved : {false, true}) {
          CAPTURE(text, nameOf(algorithm), goalTest, budget, isObserved);
          CountingObserver counter;
          const Run sliced =
              runInSlices(puzzle, algorithm, goalTest, budget, isObserved ? &counter : nullptr);
          CHECK(sliced.route == whole.route);
          CHECK(textOf(sliced.counts) == textOf(whole.counts));
          if (!isObserved) continue;
          CHECK(counter.expansions == whole.counts.expanded);
          CHECK(counter.successors == whole.counts.generated);
        }
      }
    }
  }
}

TEST_CASE("a search keeps within its memory, and runs out at the same point for any slice") {
  // IDA* is left out because it stores only one path, and so never runs out of memory.
  const std::string algorithm = GENERATE("bfs", "bidirectional", "astar", "dfs");
  const std::string text =
      GENERATE(". 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "WWWWWWWWWWWWWWW*BBBBBBBBBBBBBBB");
  CAPTURE(algorithm, text);
  const Request request = parseRequest(text, {{"algorithm", algorithm}, {"memory", "1"}}).value();
  std::vector<std::string> counts;
  for (const std::uint64_t budget : {37U, UINT32_MAX}) {
    SolveJob solve(request);
    while (!solve.advance(budget)) REQUIRE(solve.progress().bytes <= kMegabyte);
    CHECK(solve.progress().bytes <= kMegabyte);
    CHECK(solve.progress().counts.expanded > 0);
    const Result<Solution> solution = solve.result();
    REQUIRE_FALSE(solution.has_value());
    CHECK(solution.error().code == "limit");
    CHECK(solution.error().reason == "out-of-memory");
    counts.push_back(textOf(solve.progress().counts));
  }
  CHECK(counts.front() == counts.back());
}

TEST_CASE("a search stops at its budget of expansions") {
  for (const Algorithm algorithm : kAlgorithms) {
    CAPTURE(nameOf(algorithm));
    SolveJob solve({parsePuzzle("8672543.1").value(), {.algorithm = algorithm, .budget = 20}});
    const Result<Solution> solution = runToEnd(solve);
    REQUIRE_FALSE(solution.has_value());
    CHECK(solution.error().code == "limit");
    CHECK(solution.error().reason == "out-of-budget");
    CHECK(solve.progress().counts.expanded == 20);
  }
}

// The tests in tests/web check the WebAssembly build against the same file.
TEST_CASE("paths and counts are those pinned in tests/cases/pinned.tsv") {
  std::ifstream file(HOPSLIDE_CASES "/pinned.tsv");
  int cases = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    CAPTURE(line);
    std::istringstream row(line);
    std::array<std::string, 6> fields;
    for (std::string& field : fields) std::getline(row, field, '\t');
    const auto& [start, goal, algorithm, goalTest, counts, gaps] = fields;

    const OptionList optionList{{"goal", goal}, {"algorithm", algorithm}, {"goalTest", goalTest}};
    const Solution solution = runToEnd(SolveJob(parseRequest(start, optionList).value())).value();
    std::string route;
    for (const Cell gap : solution.route) route.append(route.empty() ? "" : " ").append(std::to_string(gap));
    CHECK(textOf(solution.counts) == counts);
    CHECK(route == gaps);
    ++cases;
  }
  CHECK(cases > 0);
}
