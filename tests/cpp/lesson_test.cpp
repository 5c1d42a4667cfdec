#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "explore/explore.hpp"
#include "lesson/replay_step.hpp"
#include "lesson/trace.hpp"
#include "notation/writer.hpp"
#include "reference.hpp"
#include "solver/solve.hpp"

using namespace hopslide;
using namespace hopslide::reference;

namespace {

Puzzle puzzleOf(std::string_view text) {
  const Result<Request> request = parseRequest(text, {});
  REQUIRE(request.has_value());
  return request->puzzle;
}

/// For both tiles and frogs: already solved, solved in one move, solved in several, and unsolvable.
Puzzle anyPuzzle() {
  return puzzleOf(GENERATE("1 2 3/4 5 .\n1 2 3/4 5 .", "1 2 3/4 . 5\n1 2 3/4 5 .", "4 5 ./1 2 3\n1 2 3/4 5 .",
                           "2 1 3/4 5 .\n1 2 3/4 5 .", "W*B\nW*B", "*WWWBBB\nWWW*BBB", "WWW*BBB\nBBB*WWW",
                           "*WWB\n*WBB"));
}

Options anyOptions() {
  const Algorithm algorithm = GENERATE(Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::AStar,
                                       Algorithm::IdaStar, Algorithm::Dfs, Algorithm::Greedy);
  const GoalTest goalTest = GENERATE(GoalTest::Generate, GoalTest::Expand);
  // On an unsolvable puzzle IDA* raises its bound forever, so it needs a budget.
  return {.algorithm = algorithm, .goalTest = goalTest, .budget = 5000};
}

Position positionOf(const Puzzle& puzzle, const SearchTree& tree, int node) {
  const auto first = tree.cells.begin() + node * std::ssize(puzzle.start);
  return {first, first + std::ssize(puzzle.start)};
}

/// Returns the positions from `node` back to its root.
std::vector<Position> pathToRoot(const Puzzle& puzzle, const SearchTree& tree, int node) {
  std::vector<Position> positions;
  for (; node >= 0; node = tree.parents[node]) positions.push_back(positionOf(puzzle, tree, node));
  return positions;
}

/// Builds the path from the tree: from the start down to one of `pathEnds`, then up from the other to the
/// goal.
std::vector<Position> pathThroughEnds(const Puzzle& puzzle, const SearchTree& tree) {
  std::vector<Position> path = pathToRoot(puzzle, tree, tree.pathEnds.front());
  std::vector<Position> rest = pathToRoot(puzzle, tree, tree.pathEnds.back());
  if (path.back() != puzzle.start) std::swap(path, rest);
  std::ranges::reverse(path);
  if (tree.pathEnds.size() == 2) path.insert(path.end(), rest.begin() + 1, rest.end());
  return path;
}

void checkStep(const Request& request, const SearchTree& tree, std::uint32_t number,
               std::uint64_t generated) {
  CAPTURE(number);
  const Puzzle& puzzle = request.puzzle;
  const Result<LessonStep> step = runToEnd(ReplayStepJob(request, number));
  REQUIRE(step.has_value());
  CHECK(step->current.position == positionOf(puzzle, tree, tree.expanded[number]));
  CHECK(step->current.info.depth == tree.depths[tree.expanded[number]]);
  CHECK(step->current.text == write(puzzle.notation, step->current.position));
  CHECK(step->successors.size() == tree.movesTried[number]);
  REQUIRE(step->snapshots.size() == step->successors.size() + 2);
  CHECK(step->snapshots.back().counts.expanded == number);
  CHECK(step->snapshots.back().counts.generated == generated);

  std::vector<Position> replayed, traced;
  for (const auto& [next, outcome, text] : step->successors) {
    if (outcome == MoveOutcome::New || outcome == MoveOutcome::Goal)
      replayed.push_back(moved(step->current.position, next.gap));
  }
  for (int node = tree.nodesAfter[std::max(number, 1U) - 1]; node < tree.nodesAfter[number]; ++node) {
    if (tree.parents[node] >= 0) traced.push_back(positionOf(puzzle, tree, node));
  }
  CHECK(replayed == traced);
}

/// Counts the shortest paths by enumerating them one at a time.
double countPaths(const Shape& shape, const std::map<Position, int>& toGoal, const Position& from) {
  if (toGoal.at(from) == 0) return 1;
  double paths = 0;
  for (const Position& next : neighbours(shape, from)) {
    if (toGoal.at(next) < toGoal.at(from)) paths += countPaths(shape, toGoal, next);
  }
  return paths;
}

}  // namespace

TEST_CASE("every edge of a traced tree is a legal move, and the tree contains the solver's path") {
  const Puzzle puzzle = anyPuzzle();
  const Options options = anyOptions();
  CAPTURE(describe(puzzle), nameOf(options.algorithm), options.goalTest);
  const SearchTree tree = runToEnd(TraceJob({puzzle, options})).value();
  const Solution solution = runToEnd(SolveJob({puzzle, options})).value();

  REQUIRE(tree.nodesAfter.back() == std::ssize(tree.parents));
  for (int node = 0; node < std::ssize(tree.parents); ++node) {
    const int parent = tree.parents[node];
    const Position position = positionOf(puzzle, tree, node);
    if (parent < 0) {
      const bool isFromGoal = options.algorithm == Algorithm::Bidirectional && node == 1;
      REQUIRE(position == (isFromGoal ? puzzle.goal : puzzle.start));
      continue;
    }
    REQUIRE(parent < node);
    REQUIRE(tree.depths[node] == tree.depths[parent] + 1);
    REQUIRE(std::ranges::count(neighbours(puzzle.board.shape(), positionOf(puzzle, tree, parent)),
                               position) == 1);
  }

  if (solution.unsolvable) {
    CHECK(tree.pathEnds.empty());
    CHECK(tree.status == (options.algorithm == Algorithm::IdaStar ? Status::Running : Status::Exhausted));
    if (options.algorithm == Algorithm::Bfs || options.algorithm == Algorithm::Dfs) {
      CHECK(tree.parents.size() == distancesFrom(puzzle.board.shape(), puzzle.start).size());
    }
    return;
  }
  REQUIRE(tree.status == Status::Found);
  REQUIRE(tree.pathEnds.size() == (options.algorithm == Algorithm::Bidirectional ? 2 : 1));
  CHECK(tree.expanded.size() - 1 == solution.counts.expanded);
  std::vector<Position> path;
  for (const Cell gap : solution.route) path.push_back(path.empty() ? puzzle.start : moved(path.back(), gap));
  CHECK(pathThroughEnds(puzzle, tree) == path);
}

TEST_CASE("a replayed step agrees with the trace") {
  const Puzzle puzzle = anyPuzzle();
  const Options options = anyOptions();
  CAPTURE(describe(puzzle), nameOf(options.algorithm), options.goalTest);
  const SearchTree tree = runToEnd(TraceJob({puzzle, options})).value();

  // Each step reruns the search, so only some of the later ones are checked.
  std::uint64_t generated = 0;
  for (std::uint32_t step = 0; step < tree.expanded.size(); ++step) {
    generated += tree.movesTried[step];
    if (step < 30 || step % (tree.expanded.size() / 10) == 0 || step + 1 == tree.expanded.size()) {
      checkStep({puzzle, options}, tree, step, generated);
    }
  }
}

TEST_CASE("a trace does not depend on how the work is sliced") {
  const Request request{puzzleOf("WWW*BBB"), anyOptions()};
  const SearchTree whole = runToEnd(TraceJob(request)).value();
  TraceJob trace(request);
  while (!trace.advance(1)) {
  }
  const SearchTree sliced = trace.result().value();
  CHECK(sliced.cells == whole.cells);
  CHECK(sliced.parents == whole.parents);
  CHECK(sliced.layerEnds == whole.layerEnds);
}

TEST_CASE("explore counts the shortest paths that brute force finds") {
  const Shape shape = GENERATE(tiles(2, 2), tiles(2, 3), frogs(1), frogs(6), frogs(7, 2), frogs(5, 1));
  Random random(1);
  for (int round = 0; round < 25; ++round) {
    const Position start = randomPosition(shape, random);
    const Puzzle puzzle = puzzleOn(Board(shape), start, round == 0 ? start : shuffled(start, random));
    CAPTURE(describe(puzzle));
    const std::map<Position, int> toGoal = distancesFrom(shape, puzzle.goal);
    const Exploration found = runToEnd(ExploreJob({puzzle, {}})).value();
    CHECK_FALSE(found.limit.has_value());
    const ShortestPaths paths = found.paths.value_or(ShortestPaths{.moves = -2});
    CHECK(paths.moves == (toGoal.contains(start) ? toGoal.at(start) : -1));
    CHECK(paths.count == (toGoal.contains(start) ? countPaths(shape, toGoal, start) : 0));
  }
}

TEST_CASE("a layer holds exactly the positions at its depth") {
  const Puzzle puzzle = anyPuzzle();
  CAPTURE(describe(puzzle));
  std::map<int, std::multiset<Position>> layers;
  for (const auto& [position, depth] : distancesFrom(puzzle.board.shape(), puzzle.start)) {
    layers[depth].insert(position);
  }
  const std::vector<double> sizes = runToEnd(ExploreJob({puzzle, {}})).value().layers;
  REQUIRE(sizes.size() == layers.size());

  constexpr std::uint32_t kPage = 7;
  for (const auto& [depth, expected] : layers) {
    CHECK(sizes[depth] == static_cast<double>(expected.size()));
    std::multiset<Position> listed;
    for (std::uint32_t from = 0; from <= expected.size(); from += kPage) {
      const std::vector<Position> page = runToEnd(ListLayerJob({puzzle, {}}, depth, from, kPage)).value();
      listed.insert(page.begin(), page.end());
    }
    CHECK(listed == expected);
  }
  CHECK(runToEnd(ListLayerJob({puzzle, {}}, layers.size(), 0, kPage)).value().empty());
}

TEST_CASE("explore keeps the layers that it finished when it reaches a limit") {
  const Puzzle puzzle = puzzleOf("12345678.\n123.46758");
  const Exploration found = runToEnd(ExploreJob({puzzle, {.budget = 20}})).value();
  CHECK(found.limit.has_value());
  CHECK(found.layers == std::vector<double>{1, 2, 4, 8, 16});
  CHECK(found.paths.value_or(ShortestPaths{}).moves == 3);
  CHECK_FALSE(runToEnd(ListLayerJob({puzzle, {.budget = 20}}, 9, 0, 1)).has_value());
}
