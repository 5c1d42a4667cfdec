#include "wasm/to_js.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzle/edits.hpp"
#include "puzzle/goals.hpp"

namespace hopslide {
namespace {

val describePosition(const Notation& notation, const Position& position) {
  return Object().with("text", write(notation, position)).with("cells", position);
}

Object describeNode(const NodeInfo& info) {
  return Object()
      .with("depth", info.depth)
      .with("estimate", info.estimate)
      .with("fromGoal", info.fromGoal)
      .with("isStale", info.isStale);
}

// In the order of their enums.
constexpr std::array kStatuses{"horizon", "found", "exhausted", "memory"};
constexpr std::array kMoveStyles{"gap",       "tile",     "pieces",    "cups",  "cells",
                                 "positions", "cupPairs", "cellPairs", "answer"};
constexpr std::array kKinds{"tiles", "frogs", "own"};
constexpr std::array kGeometries{"grid", "ring", "free"};

/// All that a view needs to draw a board and to move on it.
Object shapeOf(const Puzzle& puzzle) {
  const auto& [board, notation, start, goal, goalAssumed, source] = puzzle;
  const Drawing drawing = drawingOf(board);
  Object oneWay;
  for (const OneWayPiece way : board.oneWay())
    oneWay.with(std::to_string(way.piece).c_str(), tableFor(board, way.piece));
  const auto isSingle = [&](Piece piece) {
    return std::ranges::count(puzzle.start, piece) == 1 || puzzle.notation.symbols[piece] == kWallSymbol;
  };
  return Object()
      .with("kind", kKinds[std::to_underlying(notation.kind)])
      .with("rule", notation.rule)
      .with("rows", board.shape().rows)
      .with("columns", board.shape().columns)
      .with("reach", board.shape().reach)
      .with("directions", notation.kind == PuzzleKind::Custom ? ""
                          : board.shape().rows > 1            ? "ULRD"
                                                              : "LR")
      .with("symbols", notation.symbols)
      .with("hasRepeats", !std::ranges::all_of(start, isSingle))
      .with("figure", kGeometries[std::to_underlying(drawing.geometry)])
      .with("points", drawing.points)
      .with("adjacent", tableFor(board, kGap))
      .with("oneWay", oneWay);
}

std::optional<Object> describeUnsolvable(const Puzzle& puzzle,
                                         const std::optional<UnsolvableReason>& unsolvable) {
  if (!unsolvable) return std::nullopt;
  return Object()
      .with("kind", unsolvable->kind)
      .with("inStart", unsolvable->inStart)
      .with("inGoal", unsolvable->inGoal)
      .with("countsRow", unsolvable->countsRow)
      .with("symbol",
            puzzle.notation.kind == PuzzleKind::Custom ? puzzle.notation.symbols[unsolvable->piece] : "");
}

}  // namespace

Object& Object::set(const char* name, const val& member) {
  if (!member.isUndefined()) value.set(name, member);
  return *this;
}

Object ends(const Puzzle& puzzle) {
  return Object()
      .with("start", write(puzzle.notation, puzzle.start))
      .with("goal", write(puzzle.notation, puzzle.goal))
      .with("goalAssumed", puzzle.goalAssumed)
      .with("notes", puzzle.source.notes);
}

val toJs(bool value) { return val(value); }
val toJs(double value) { return val(value); }
val toJs(std::string_view text) { return val(std::string(text)); }

val toJs(const Error& error) {
  Object details;
  for (const auto& [name, value] : error.details) details.with(name.c_str(), value);
  return Object().with("code", error.code).with("reason", error.reason).with("details", details);
}

val toJs(const SearchCounts& counts) {
  return Object()
      .with("expanded", counts.expanded)
      .with("generated", counts.generated)
      .with("stored", counts.stored);
}

val toJs(const SearchProgress& progress) {
  return Object{toJs(progress.counts)}
      .with("atLeast", progress.counts.lowerBound)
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
      .with("atLeast", solution.lowerBound())
      .with("round", solution.round)
      .with("algorithm", nameOf(solution.algorithm))
      .with("stats", solution.counts)
      .with("obstacle", describeUnsolvable(puzzle, solution.unsolvable))
      .with("route", solution.route);
}

val toJs(const Puzzle& puzzle) {
  Object tools;
  for (const auto& [name, isUsable] : toolsFor(puzzle)) tools.with(name, isUsable);
  const auto names = goalNames(puzzle.notation.kind);
  return Object()
      .with("shape", shapeOf(puzzle))
      .with("start", describePosition(puzzle.notation, puzzle.start))
      .with("goal", describePosition(puzzle.notation, puzzle.goal))
      .with("goalAssumed", puzzle.goalAssumed)
      .with("notes", puzzle.source.notes)
      .with("puzzles", puzzle.source.puzzles)
      .with("positions", numberingOf(puzzle).positions)
      .with("isProofExpected", isProofExpected(puzzle, Options().memory))
      .with("obstacle", describeUnsolvable(puzzle, unsolvableReasonOf(puzzle)))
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
      .with("start", write(puzzle.notation, puzzle.start))
      .with("goal", write(puzzle.notation, puzzle.goal))
      .with("notes", puzzle.source.notes)
      .with("moves", moves);
}

val toJs(const CheckedMoves& checked) {
  return Object()
      .with("style", kMoveStyles[std::to_underlying(checked.style)])
      .with("route", checked.route)
      .with("illegal", checked.illegal)
      .with("why", checked.illegalReason)
      .with("written", checked.moveCount)
      .with("claimed", checked.claimedCount)
      .with("endsAtGoal", checked.endsAtGoal);
}

val toJs(const Counterexample& counterexample) {
  return Object()
      .with("run", counterexample.run)
      .with("puzzle", counterexample.puzzle)
      .with("moves", counterexample.moves)
      .with("route", counterexample.route)
      .with("isIllegal", counterexample.isIllegal)
      .with("marked", counterexample.firstDifferingMove);
}

val toJs(const Diagnosis& diagnosis) {
  return Object()
      .with("right", diagnosis.isRight)
      .with("next", diagnosis.next)
      .with("oddRun", diagnosis.nonNumericRun)
      .with("mistake", diagnosis.mistake)
      .with("witness", diagnosis.counterexample);
}

val toJs(const SearchTree& tree) {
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
      .with("tips", tree.pathEnds)
      .with("ending", kStatuses[std::to_underlying(tree.status)]);
}

val toJs(const FrontierEntry& entry) { return describeNode(entry.node.info).with("cells", entry.position); }

val toJs(const Successor& successor) {
  return describeNode(successor.next.info).with("text", successor.text);
}

val toJs(const SearchSnapshot& snapshot) {
  return Object{toJs(snapshot.counts)}
      .with("atLeast", snapshot.counts.lowerBound)
      .with("waiting", snapshot.frontierSize)
      .with("head", snapshot.front)
      .with("texts", snapshot.texts);
}

val toJs(const ExpandedNode& expanded) {
  return describeNode(expanded.info)
      .with("cells", expanded.position)
      .with("text", expanded.text)
      .with("number", expanded.number)
      .with("terms", expanded.terms);
}

val toJs(const LessonStep& step) {
  return Object()
      .with("current", step.current)
      .with("divisor", step.divisor)
      .with("attempts", step.successors)
      .with("moments", step.snapshots)
      .with("goal", step.goal);
}

}  // namespace hopslide
