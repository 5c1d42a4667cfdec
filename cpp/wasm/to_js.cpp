#include "wasm/to_js.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzle/edits.hpp"
#include "puzzle/goals.hpp"

namespace hopslide {
namespace {

val written(const Spelling& spelling, const Position& position) {
  return Object().with("text", write(spelling, position)).with("cells", position);
}

Object noted(const Note& note) {
  return Object()
      .with("depth", note.depth)
      .with("estimate", note.estimate)
      .with("fromGoal", note.fromGoal)
      .with("isStale", note.isStale);
}

// In the order of their enums.
constexpr std::array kStatuses{"horizon", "found", "exhausted", "memory"};
constexpr std::array kMoveStyles{"gap",       "tile",     "pieces",    "cups",  "cells",
                                 "positions", "cupPairs", "cellPairs", "answer"};
constexpr std::array kKinds{"tiles", "frogs", "own"};
constexpr std::array kFigures{"grid", "ring", "free"};

/// All that a view needs to draw a board and to move on it.
Object shapeOf(const Puzzle& puzzle) {
  const auto& [board, spelling, start, goal, goalAssumed, source] = puzzle;
  const Drawing drawing = drawingOf(board);
  Object oneWay;
  for (const OneWay way : board.oneWay())
    oneWay.with(std::to_string(way.piece).c_str(), tableFor(board, way.piece));
  const auto isSingle = [&](Piece piece) {
    return std::ranges::count(puzzle.start, piece) == 1 || puzzle.spelling.symbols[piece] == kWallSymbol;
  };
  return Object()
      .with("kind", kKinds[std::to_underlying(spelling.kind)])
      .with("rule", spelling.rule)
      .with("rows", board.shape().rows)
      .with("columns", board.shape().columns)
      .with("reach", board.shape().reach)
      .with("directions", spelling.kind == Kind::Own ? ""
                          : board.shape().rows > 1   ? "ULRD"
                                                     : "LR")
      .with("symbols", spelling.symbols)
      .with("hasRepeats", !std::ranges::all_of(start, isSingle))
      .with("figure", kFigures[std::to_underlying(drawing.figure)])
      .with("points", drawing.points)
      .with("adjacent", tableFor(board, kGap))
      .with("oneWay", oneWay);
}

std::optional<Object> obstacleIn(const Puzzle& puzzle, const std::optional<Obstacle>& obstacle) {
  if (!obstacle) return std::nullopt;
  return Object()
      .with("kind", obstacle->reason)
      .with("inStart", obstacle->inStart)
      .with("inGoal", obstacle->inGoal)
      .with("countsRow", obstacle->countsRow)
      .with("symbol", puzzle.spelling.kind == Kind::Own ? puzzle.spelling.symbols[obstacle->piece] : "");
}

}  // namespace

Object& Object::set(const char* name, const val& member) {
  if (!member.isUndefined()) value.set(name, member);
  return *this;
}

Object ends(const Puzzle& puzzle) {
  return Object()
      .with("start", write(puzzle.spelling, puzzle.start))
      .with("goal", write(puzzle.spelling, puzzle.goal))
      .with("goalAssumed", puzzle.goalAssumed)
      .with("notes", puzzle.source.notes);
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
  return Object{toJs(progress.counts)}
      .with("atLeast", progress.counts.atLeast)
      .with("bytes", progress.bytes)
      .with("moves", progress.moves)
      .with("round", progress.round);
}

val toJs(const Point& point) { return Object().with("x", point.x).with("y", point.y); }

val toJs(const Solution& solution) {
  const Puzzle& puzzle = solution.puzzle;
  return ends(puzzle)
      .with("moves", solution.moves())
      .with("optimal", solution.isOptimal())
      .with("atLeast", solution.atLeast())
      .with("round", solution.round)
      .with("algorithm", nameOf(solution.algorithm))
      .with("stats", solution.counts)
      .with("obstacle", obstacleIn(puzzle, solution.obstacle))
      .with("route", solution.route);
}

val toJs(const Puzzle& puzzle) {
  Object tools;
  for (const auto& [name, isUsable] : toolsFor(puzzle)) tools.with(name, isUsable);
  const auto names = goalNames(puzzle.spelling.kind);
  return Object()
      .with("shape", shapeOf(puzzle))
      .with("start", written(puzzle.spelling, puzzle.start))
      .with("goal", written(puzzle.spelling, puzzle.goal))
      .with("goalAssumed", puzzle.goalAssumed)
      .with("notes", puzzle.source.notes)
      .with("puzzles", puzzle.source.puzzles)
      .with("positions", numberingOf(puzzle).positions)
      .with("isProofExpected", isProofExpected(puzzle, Options().memory))
      .with("obstacle", obstacleIn(puzzle, obstacleOf(puzzle)))
      .with("tools", tools)
      .with("sides", std::vector{kMinSide, kMaxSide})
      .with("usualGoal", names.empty() ? std::nullopt : std::optional(names[0]))
      .with("reachableGoal", reachableGoal(puzzle));
}

val toJs(const Exploration& exploration) {
  Object object =
      ends(exploration.puzzle).with("layers", exploration.layers).with("limit", exploration.limit);
  if (exploration.paths)
    object.with("moves", exploration.paths->moves).with("shortestPaths", exploration.paths->count);
  return object;
}

val toJs(const Exercise& exercise) {
  const auto& [puzzle, moves] = exercise;
  return Object()
      .with("start", write(puzzle.spelling, puzzle.start))
      .with("goal", write(puzzle.spelling, puzzle.goal))
      .with("notes", puzzle.source.notes)
      .with("moves", moves);
}

val toJs(const Followed& followed) {
  return Object()
      .with("style", kMoveStyles[std::to_underlying(followed.style)])
      .with("route", followed.route)
      .with("illegal", followed.illegal)
      .with("why", followed.why)
      .with("written", followed.written)
      .with("claimed", followed.claimed)
      .with("endsAtGoal", followed.endsAtGoal);
}

val toJs(const Witness& witness) {
  return Object()
      .with("run", witness.run)
      .with("puzzle", witness.puzzle)
      .with("moves", witness.moves)
      .with("route", witness.route)
      .with("isIllegal", witness.isIllegal)
      .with("marked", witness.marked);
}

val toJs(const Diagnosis& diagnosis) {
  return Object()
      .with("right", diagnosis.isRight)
      .with("next", diagnosis.next)
      .with("oddRun", diagnosis.oddRun)
      .with("mistake", diagnosis.mistake)
      .with("witness", diagnosis.witness);
}

val toJs(const Tree& tree) {
  return Object()
      .with("parents", tree.parents)
      .with("depths", tree.depths)
      .with("estimates", tree.estimates)
      .with("cells", tree.cells)
      .with("expanded", tree.expanded)
      .with("nodesAfter", tree.nodesAfter)
      .with("movesTried", tree.movesTried)
      .with("dropped", tree.dropped)
      .with("triedGaps", tree.triedGaps)
      .with("outcomes", tree.outcomes)
      .with("triedEstimates", tree.triedEstimates)
      .with("layerEnds", tree.layerEnds)
      .with("tips", tree.tips)
      .with("ending", kStatuses[std::to_underlying(tree.status)]);
}

val toJs(const Waiting& waiting) { return noted(waiting.sighting.note).with("cells", waiting.position); }

val toJs(const Attempt& attempt) { return noted(attempt.next.note).with("text", attempt.text); }

val toJs(const Moment& moment) {
  return Object{toJs(moment.counts)}
      .with("atLeast", moment.counts.atLeast)
      .with("waiting", moment.waiting)
      .with("head", moment.head)
      .with("texts", moment.texts);
}

val toJs(const Taken& taken) {
  return noted(taken.note)
      .with("cells", taken.position)
      .with("text", taken.text)
      .with("number", taken.number)
      .with("terms", taken.terms);
}

val toJs(const Step& step) {
  return Object()
      .with("current", step.current)
      .with("divisor", step.divisor)
      .with("attempts", step.attempts)
      .with("moments", step.moments)
      .with("goal", step.goal);
}

}  // namespace hopslide
