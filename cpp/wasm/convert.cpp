#include "wasm/convert.hpp"

namespace hopslide {
namespace {

val written(const Shape& shape, const Position& position) {
  return Object().with("text", write(shape, position)).with("cells", position);
}

}  // namespace

Object& Object::set(const char* name, const val& member) {
  if (!member.isUndefined()) value.set(name, member);
  return *this;
}

val toJs(bool value) { return val(value); }
val toJs(double value) { return val(value); }
val toJs(std::string_view text) { return val(std::string(text)); }

val toJs(const Error& error) {
  Object details;
  for (const auto& [name, value] : error.details) details.with(name.c_str(), value);
  return Object().with("code", error.code).with("reason", error.cause).with("details", details);
}

val toJs(const Counts& counts) {
  return Object()
      .with("expanded", counts.expanded)
      .with("generated", counts.generated)
      .with("stored", counts.stored);
}

val toJs(const Progress& progress) {
  return Object{toJs(progress.counts)}.with("atLeast", progress.counts.atLeast).with("bytes", progress.bytes);
}

val toJs(const Shape& shape) {
  return Object()
      .with("kind", shape.kind == Kind::Tiles ? "tiles" : "frogs")
      .with("rows", shape.rows)
      .with("columns", shape.columns)
      .with("reach", shape.reach);
}

val toJs(const Obstacle& obstacle) {
  return Object()
      .with("kind", obstacle.reason)
      .with("inStart", obstacle.inStart)
      .with("inGoal", obstacle.inGoal);
}

val toJs(const Solution& solution) {
  const auto& [board, start, goal, goalAssumed] = solution.puzzle;
  return Object()
      .with("start", write(board.shape(), start))
      .with("goal", write(board.shape(), goal))
      .with("goalAssumed", goalAssumed)
      .with("moves", solution.moves())
      .with("path", writePath(board.shape(), start, solution.route))
      .with("optimal", solution.isOptimal())
      .with("algorithm", nameOf(solution.algorithm))
      .with("stats", solution.counts)
      .with("obstacle", solution.obstacle)
      .with("route", solution.route);
}

val toJs(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  std::vector<Route> adjacent(shape.cells());
  for (Cell gap = 0; gap < shape.cells(); ++gap) {
    for (Move move : puzzle.board.moves(gap)) adjacent[gap].push_back(move.to);
  }
  return Object()
      .with("shape", shape)
      .with("adjacent", adjacent)
      .with("start", written(shape, puzzle.start))
      .with("goal", written(shape, puzzle.goal))
      .with("goalAssumed", puzzle.goalAssumed)
      .with("positions", numberedPositions(puzzle))
      .with("obstacle", obstacleOf(puzzle))
      .with("repairedStart", write(shape, repairedStart(puzzle)))
      .with("reachableGoal", reachableGoal(puzzle));
}

}  // namespace hopslide
