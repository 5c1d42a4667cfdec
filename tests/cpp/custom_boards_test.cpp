// Checks random small custom boards against a simple BFS over strings, which shares no code with the
// solver.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cstdlib>
#include <map>
#include <set>
#include <string>

#include "explore/explore.hpp"
#include "generate/generate.hpp"
#include "lesson/replay_step.hpp"
#include "lesson/trace.hpp"
#include "notation/writer.hpp"
#include "puzzle/edits.hpp"
#include "puzzle/heuristic.hpp"
#include "puzzle/packed.hpp"

using namespace hopslide;
using std::string;

namespace {

struct Sample {
  int columns;
  string start, goal, rules;
  std::set<std::pair<int, int>> edges;  ///< Each edge is (from, into).
  string rightwards, leftwards;

  [[nodiscard]] bool isGoal(const string& position) const {
    return std::ranges::equal(position, goal,
                              [](char piece, char wanted) { return wanted == '?' || piece == wanted; });
  }

  [[nodiscard]] std::vector<string> after(const string& position) const {
    std::vector<string> found;
    for (const auto& [from, into] : edges) {
      const char piece = position[from];
      if (position[into] != '.' || piece == '#' || (into > from ? leftwards : rightwards).contains(piece))
        continue;
      string& next = found.emplace_back(position);
      std::swap(next[from], next[into]);
    }
    return found;
  }

  [[nodiscard]] string inRows(string cells) const {
    for (auto end = std::ssize(cells) - columns; end > 0; end -= columns) cells.insert(end, "/");
    return cells;
  }

  [[nodiscard]] Request request(OptionList optionList = {}) const {
    optionList.insert(optionList.end(), {{"goal", inRows(goal)}, {"rules", rules}});
    return parseRequest(inRows(start), optionList).value();
  }
};

struct Expected {
  std::map<string, int> depths;
  std::vector<double> layers;
  int moves = -1;
  double paths = 0;
};

Expected referenceBfs(const Sample& sample, const string& start) {
  Expected expected{{{start, 0}}};
  for (std::map<string, double> layer{{start, 1}}; !layer.empty();) {
    const int depth = static_cast<int>(expected.layers.size());
    expected.layers.push_back(static_cast<double>(layer.size()));
    std::map<string, double> next;
    for (const auto& [position, pathCount] : layer) {
      if (sample.isGoal(position) && expected.moves < 0) expected.moves = depth;
      if (sample.isGoal(position) && expected.moves == depth) expected.paths += pathCount;
      for (const string& one : sample.after(position)) {
        if (expected.depths.try_emplace(one, depth + 1).first->second == depth + 1) next[one] += pathCount;
      }
    }
    layer = std::move(next);
  }
  return expected;
}

void shuffle(string& cells, Random& random) {
  for (std::size_t cell = 1; cell < cells.size(); ++cell) {
    if (const std::size_t other = random.below(cell + 1); cells[cell] != '#' && cells[other] != '#')
      std::swap(cells[cell], cells[other]);
  }
}

void addEdges(Sample& sample, int rows, const string& name, int reach) {
  const auto distanceAlong = [&](int a, int b, int length) {
    return name == "torus" ? std::min(std::abs(a - b), length - std::abs(a - b)) : std::abs(a - b);
  };
  for (int from = 0; from < rows * sample.columns; ++from) {
    for (int into = 0; into < rows * sample.columns; ++into) {
      const int down = distanceAlong(from / sample.columns, into / sample.columns, rows),
                across = distanceAlong(from % sample.columns, into % sample.columns, sample.columns);
      const bool isStraight = down * across == 0 && down + across <= reach;
      if (from != into && (name == "king"     ? std::max(down, across) == 1
                           : name == "knight" ? down * across == 2
                                              : isStraight))
        sample.edges.emplace(from, into);
    }
  }
}

void addNamedRules(Sample& sample, int rows, Random& random) {
  const string name = std::array{"row", "torus", "king", "knight"}[random.below(rows == 1 ? 2 : 4)];
  const int reach = 1 + static_cast<int>(random.below(2));
  addEdges(sample, rows, name, reach);
  sample.rules = name[0] == 'k' ? name : name + " " + std::to_string(reach);
  if (name != "row" || rows > 1) return;
  for (const char piece : {'a', 'b'}) {
    if (!sample.start.contains(piece) || random.below(3) == 0) continue;
    const bool goesRight = random.below(2) == 0;
    (goesRight ? sample.rightwards : sample.leftwards) += piece;
    sample.rules += string("; ") + piece + (goesRight ? " right" : " left");
  }
}

void addListedRules(Sample& sample, Random& random) {
  const int cells = static_cast<int>(sample.start.size());
  for (int left = cells + static_cast<int>(random.below(cells)); left > 0; --left) {
    const int from = static_cast<int>(random.below(cells)),
              into = (from + 1 + static_cast<int>(random.below(cells - 1))) % cells;
    const bool isOneWay = random.below(3) == 0;
    sample.edges.emplace(from, into);
    if (!isOneWay) sample.edges.emplace(into, from);
    sample.rules += std::to_string(from) + (isOneWay ? ">" : "-") + std::to_string(into) + " ";
  }
  if (random.below(2) == 0) return;
  sample.rules = "{";
  for (int gap = 0; gap < cells; ++gap) {
    sample.rules += "{";
    for (int from = cells - 1; from >= 0; --from)
      sample.rules += sample.edges.contains({from, gap}) ? std::to_string(from) + "," : "-1,";
    sample.rules += "},";
  }
  sample.rules += "}";
}

Sample sampleOf(std::uint64_t seed) {
  Random random(seed);
  const int rows = 1 + static_cast<int>(random.below(3));
  Sample sample{rows == 1   ? 3 + static_cast<int>(random.below(4))
                : rows == 2 ? 2 + static_cast<int>(random.below(2))
                            : 3};
  const string pieces = rows == 3 ? "aaaaab#" : std::array{"ab", "abc", "abcde", "aabc#"}[random.below(4)];
  sample.start = string(static_cast<std::size_t>(rows) * sample.columns, ' ');
  for (std::size_t cell = 0; cell < sample.start.size(); ++cell)
    sample.start[cell] = pieces[pieces == "abcde" ? cell % 5 : random.below(pieces.size())];
  sample.start.back() = '.';
  shuffle(sample.start, random);
  random.below(2) == 0 ? addNamedRules(sample, rows, random) : addListedRules(sample, random);

  // The goal is usually reachable. Otherwise it has the same pieces in any order, or occasionally a piece
  // that the start lacks.
  const std::map<string, int> reachable = referenceBfs(sample, sample.start).depths;
  sample.goal = std::next(reachable.begin(), random.below(reachable.size()))->first;
  if (random.below(3) == 0) shuffle(sample.goal, random);
  const bool usesWildcards = random.below(2) == 0;
  for (char& cell : sample.goal) {
    if (usesWildcards && random.below(2) == 0) cell = '?';
    if (cell == 'c' && random.below(12) == 0) cell = 'z';
  }
  return sample;
}

string flat(const Puzzle& puzzle, const Position& position) {
  string text = write(puzzle.notation, position);
  std::erase(text, '/');
  return text;
}

void checkPath(const Sample& sample, const Route& route) {
  string position = sample.start;
  for (std::size_t step = 1; step < route.size(); ++step) {
    const std::vector<string> legal = sample.after(position);
    std::swap(position[route[step - 1]], position[route[step]]);
    REQUIRE(std::ranges::count(legal, position) == 1);
  }
  CHECK(sample.isGoal(position));
}

}  // namespace

TEST_CASE("every algorithm agrees with a plain BFS on random boards") {
  const Sample sample = sampleOf(GENERATE(range(0, 400)));
  const Expected expected = referenceBfs(sample, sample.start);
  for (const string algorithm : {"auto", "bfs", "bidirectional", "astar", "idastar", "dfs"}) {
    // With a distant goal and repeated pieces, IDA* takes too long for a test.
    if (algorithm == "idastar" && expected.moves > 14) continue;
    for (const string goalTest : {"generate", "expand"}) {
      if (algorithm == "idastar" && expected.moves < 0 && goalTest == "expand") continue;
      CAPTURE(sample.start, sample.goal, sample.rules, sample.columns, algorithm, goalTest);
      const Solution solution =
          runToEnd(SolveJob(sample.request({{"algorithm", algorithm}, {"goalTest", goalTest}}))).value();
      CHECK((solution.moves() == expected.moves ||
             (algorithm == "dfs" && expected.moves > 0 && solution.moves() > expected.moves)));
      CHECK(solution.unsolvable.has_value() == (expected.moves < 0));
      if (expected.moves >= 0) checkPath(sample, solution.route);
    }
  }
}

TEST_CASE("hashing and ranking find the same path on random boards") {
  const Sample sample = sampleOf(GENERATE(range(0, 150)));
  const Puzzle puzzle = sample.request().puzzle;
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Bidirectional}) {
    CAPTURE(sample.start, sample.goal, sample.rules, nameOf(algorithm));
    MemoryBudget memory(16 * kMegabyte);
    const auto hashed = startSearch(puzzle, {algorithm}, GoalTest::Generate, memory);
    const auto planned =
        startSearch(puzzle, plan(puzzle, algorithm, memory.remaining()), GoalTest::Generate, memory);
    REQUIRE(hashed->advance(UINT32_MAX) == planned->advance(UINT32_MAX));
    CHECK(hashed->counts().stored == planned->counts().stored);
    if (hashed->status() == Status::Found) CHECK(hashed->route() == planned->route());
  }
}

TEST_CASE("the layers, the shortest paths and the estimate are correct on random boards") {
  const Sample sample = sampleOf(GENERATE(range(0, 300)));
  CAPTURE(sample.start, sample.goal, sample.rules, sample.columns);
  const Expected expected = referenceBfs(sample, sample.start);
  const Request request = sample.request();
  const Exploration found = runToEnd(ExploreJob(request)).value();
  CHECK(found.layers == expected.layers);
  CHECK(found.paths.value_or(ShortestPaths{-2}).moves == expected.moves);
  CHECK(found.paths.value_or(ShortestPaths{}).count == expected.paths);

  const Heuristic heuristic(request.puzzle);
  const PackedSpace<1> space(request.puzzle);
  const int estimate = heuristic.minMoves(heuristic.distance(space, space.encode(request.puzzle.start)));
  CHECK((expected.moves < 0 || estimate <= expected.moves));
}

TEST_CASE("generated and shuffled starts are solvable on random boards") {
  const Sample sample = sampleOf(GENERATE(range(0, 300)));
  if (referenceBfs(sample, sample.start).moves < 0) return;
  CAPTURE(sample.start, sample.goal, sample.rules, sample.columns);
  const Exercise hardest = runToEnd(GenerateJob(sample.request())).value();
  CHECK(referenceBfs(sample, flat(hardest.puzzle, hardest.puzzle.start)).moves == hardest.moves);
  CHECK(hardest.moves >= referenceBfs(sample, sample.start).moves);
  const Exercise half =
      runToEnd(GenerateJob(sample.request({{"moves", std::to_string(hardest.moves / 2)}}))).value();
  CHECK(referenceBfs(sample, flat(half.puzzle, half.puzzle.start)).moves == hardest.moves / 2);

  Random random(1);
  const Puzzle shuffled = edited(sample.request().puzzle, {"shuffle"}, random);
  CHECK(referenceBfs(sample, flat(shuffled, shuffled.start)).moves >= 0);
}

TEST_CASE("the lesson's tree and steps agree on random boards") {
  const Sample sample = sampleOf(GENERATE(range(0, 120)));
  const int moves = referenceBfs(sample, sample.start).moves;
  for (const string algorithm : {"bfs", "bidirectional", "astar", "idastar", "dfs"}) {
    CAPTURE(sample.start, sample.goal, sample.rules, sample.columns, algorithm);
    const Request request = sample.request({{"algorithm", algorithm}, {"budget", "500"}});
    const SearchTree tree = runToEnd(TraceJob(request)).value();
    if (tree.status != Status::Running) CHECK((tree.status == Status::Found) == (moves >= 0));
    int length = 0;
    for (const int tip : tree.pathEnds) length += tree.depths[tip];
    if (tree.status == Status::Found && algorithm != "dfs")
      CHECK((!tree.pathEnds.empty() && length == moves));

    for (std::uint32_t step = 1; step < tree.expanded.size(); step += step) {
      const Position current = runToEnd(ReplayStepJob(request, step)).value().current.position;
      CHECK(std::equal(current.begin(), current.end(),
                       tree.cells.begin() + tree.expanded[step] * std::ssize(current)));
    }
  }
}

TEST_CASE("the plan depends on a puzzle's properties, not its notation") {
  const auto planFor = [](const char* text, const char* rules, std::uint64_t megabytes = 256) {
    return plan(parsePuzzle(text, {.rules = rules}).value(), Algorithm::Auto, megabytes * kMegabyte);
  };
  CHECK(planFor("abcd/efgh/ijkl/mno. abcd/efgh/ijkl/mn.o", "grid").usesFastIdaStar);
  CHECK_FALSE(planFor("abcd/efgh/ijkl/mno. abcd/efgh/ijkl/mn.o", "torus").usesFastIdaStar);
  CHECK(planFor("ab/c. ab/.c", "0-1 2-3 0-2 1-3").encoding == Encoding::Grid);
  CHECK(planFor("1100/0.10/0011 1100/0010/0.11", "knight").encoding == Encoding::Colours);
  CHECK(planFor("abcdefghi. .abcdefghi", "ring 2").encoding == Encoding::Pieces);
  CHECK(planFor("abcdefghi. .abcdefghi", "ring 2", 1).encoding == Encoding::Hashed);
  CHECK(planFor("abcd/efgh/ijkl/mno. dcba/\?\?\?\?/\?\?\?\?/\?\?\?\?", "grid").algorithm == Algorithm::AStar);
}
