#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <set>

#include "explore/explore.hpp"
#include "graph/graph_picture.hpp"
#include "reference.hpp"
#include "solver/solve.hpp"

using namespace hopslide;

namespace {

void finish(Job& job, std::uint64_t budget = 1000) {
  while (!job.advance(budget)) continue;
}

/// Solves a puzzle and lays it out, as the page does.
struct LaidOut {
  explicit LaidOut(const std::string& text, const OptionList& options = {}, std::uint64_t budget = 1000)
      : request(parseRequest(text, options).value()),
        route(runToEnd(SolveJob(request))->route),
        job(request, route, route.empty()) {
    finish(job, budget);
  }

  [[nodiscard]] GraphPicture picture() const { return job.result().value(); }

  Request request;
  Route route;
  GraphPictureJob job;
};

/// The farthest node's distance from the origin, divided by the nearest one's.
float unevenness(const Component& component) {
  const auto& [x, y, z] = component.coordinates;
  std::vector<float> radii(x.size());
  for (std::size_t node = 0; node < x.size(); ++node) radii[node] = std::hypot(x[node], y[node], z[node]);
  return std::ranges::max(radii) / std::ranges::min(radii);
}

}  // namespace

TEST_CASE("the state graph has the positions, depths and moves that the reference finds") {
  const Shape shape =
      GENERATE(reference::tiles(2, 2), reference::tiles(2, 3), reference::frogs(7), reference::frogs(6, 1));
  Random random(shape.cells());
  const Position start = reference::randomPosition(shape, random);
  const OptionList options =
      shape.rows == 1 ? OptionList{{"reach", std::to_string(shape.reach)}} : OptionList{};
  StateGraphJob job(parseRequest(reference::write(shape, start), options).value());
  finish(job, 7);
  const StateGraph& graph = job.result()->graph;

  const auto distances = reference::distancesFrom(shape, start);
  REQUIRE(graph.positions.size() == distances.size());
  CHECK(graph.positions[0] == start);
  CHECK(std::ranges::is_sorted(graph.depths));
  std::multiset<std::pair<Position, Position>> moves, edges;
  for (int node = 0; node < graph.size(); ++node) {
    const Position& position = graph.positions[node];
    CHECK(graph.depths[node] == distances.at(position));
    for (const Position& next : reference::neighbours(shape, position)) moves.emplace(position, next);
  }
  for (const auto [from, to] : graph.edges) edges.emplace(graph.positions[from], graph.positions[to]);
  CHECK(edges == moves);
}

TEST_CASE("the graph counts as many shortest paths as explore does") {
  const auto [text, rules] =
      GENERATE(table<std::string, std::string>({{"WWW*BBB", ""},
                                                {". 3/2 1", ""},
                                                {"4 5 ./1 2 3", ""},
                                                {".abcd .badc", "ring 2"},
                                                {"AB.CD ?A???", "row 2"},
                                                {"WW.BB BB.WW", "row 2; W right; B left"}}));
  CAPTURE(text);
  const Request request =
      parseRequest(text, rules.empty() ? OptionList{} : OptionList{{"rules", rules}}).value();
  const ShortestPaths expected = runToEnd(ExploreJob(request))->paths.value_or(ShortestPaths{});
  REQUIRE(expected.count > 0);
  // Any path will do to begin with, even one that is too long.
  ShortestPathsSearch search(request.puzzle, expected.moves + 3, kMegabyte);
  while (!search.advance(5)) continue;
  CHECK(search.result().count == expected.count);
  CHECK(search.result().depths.back() == expected.moves);
}

TEST_CASE("the 2x2 is laid out as a ring, and its other half as another") {
  const LaidOut laidOut("2 1/3 .");
  REQUIRE(laidOut.picture().components.size() == 2);
  for (const Component& component : laidOut.picture().components) {
    CHECK(component.graph.size() == 12);
    CHECK(component.isFlat);
    CHECK(unevenness(component) < 1.02F);
  }
}

TEST_CASE("the 2x3 is laid out as a hollow ball") {
  const LaidOut laidOut("4 1 2/5 . 3");
  const Component& ball = laidOut.picture().components.at(0);
  CHECK(ball.graph.size() == 360);
  CHECK_FALSE(ball.isFlat);
  CHECK(unevenness(ball) < 1.3F);
}

TEST_CASE("frogs are laid out from the start to the goal, the same however the work is sliced") {
  const LaidOut laidOut("WWW*BBB"), sliced("WWW*BBB", {}, 3);
  const Component& lens = laidOut.picture().components.at(0);
  const auto& [x, y, z] = lens.coordinates;
  const int goal = lens.graph.find(laidOut.request.puzzle.goal);
  CHECK(x[0] < 0.9F * std::ranges::min(x));
  CHECK(std::abs(x[0] + x[goal]) < 0.1F);
  CHECK(std::abs(y[0]) + std::abs(y[goal]) < 0.1F);
  CHECK(sliced.picture().components.at(0).coordinates == lens.coordinates);
}

TEST_CASE("the goal's side of a one-way puzzle holds the positions that can reach the goal") {
  const LaidOut laidOut("B.W W.B", {{"rules", "row; W right; B left"}});
  const auto& components = laidOut.picture().components;
  REQUIRE(components.size() == 2);
  CHECK(components[0].graph.size() == 1);
  CHECK(components[1].graph.size() == 1);
}
