#include "notation/canonical_puzzle.hpp"

#include <algorithm>
#include <utility>

#include "notation/text.hpp"
#include "notation/validation.hpp"
#include "notation/writer.hpp"
#include "puzzle/goals.hpp"

namespace hopslide {
namespace {

Result<ValidBoard> validateGoal(const WrittenBoard& cells, const ValidBoard& start,
                                std::optional<Size> size) {
  Result<ValidBoard> goal = validateBoard(cells, size, Size{start.shape.rows, start.shape.columns});
  if (!goal || goal->shape == start.shape) return goal;
  if (goal->kind != start.kind) return fail({"bad-shape", "mixed-puzzles"});
  if (start.kind == PuzzleKind::Tiles) return fail(framesDifferError(start.shape, goal->shape));
  return fail(
      Error("bad-shape", "rows-differ").with("start", start.shape.columns).with("goal", goal->shape.columns));
}

Error unknownGoalError(std::string_view text, PuzzleKind kind) {
  std::string names;
  for (const std::string_view name : goalNames(kind)) names.append(names.empty() ? "" : ", ").append(name);
  return Error("bad-option", "unknown-goal").with("value", text).with("names", names);
}

/// Parses a goal that is given apart from the start: one board, or a name such as "snail".
Result<ValidBoard> parseGoal(std::string_view text, const ValidBoard& start, std::optional<Size> size) {
  if (std::optional<Position> named = namedGoal(lowerTrimmed(text), start.kind, start.shape, start.position))
    return ValidBoard{start.kind, start.shape, std::move(*named)};
  const std::vector<WrittenBoard> boards = splitIntoBoards(text);
  if (boards.empty()) return fail({"empty", "no-board"});
  Result<ValidBoard> goal = validateGoal(boards[0], start, size);
  if (!goal && goal.error().code == "bad-symbol" && !containsAnyOf(text, "0123456789*"))
    return fail(unknownGoalError(text, start.kind));
  if (goal && boards.size() > 1)
    return fail(Error("bad-shape", "second-board").with("line", boards[1][0].line));
  return goal;
}

}  // namespace

Result<Puzzle> parseCanonicalPuzzle(std::string_view text, const ParseOptions& options) {
  const std::vector<WrittenBoard> boards = splitIntoBoards(text);
  if (boards.empty()) return fail({"empty", "no-board"});
  const Result<ValidBoard> start = validateBoard(boards[0], options.size);
  if (!start) return fail(start.error());

  // A second board must be valid even if the option replaces it, since it may be part of a mistyped start.
  const bool hasWrittenGoal = boards.size() > 1;
  Result<ValidBoard> goal = hasWrittenGoal ? validateGoal(boards[1], *start, options.size)
                                           : parseGoal(goalNames(start->kind)[0], *start, options.size);
  if (goal && !options.goal.empty()) goal = parseGoal(options.goal, *start, options.size);
  if (!goal) return fail(goal.error().with("board", "goal"));
  if (boards.size() > 2) return fail(Error("bad-shape", "third-board").with("line", boards[2][0].line));

  Shape shape = start->shape;
  const bool areFrogs = start->kind == PuzzleKind::Frogs;
  if (areFrogs) shape.reach = std::min(options.reach.value_or(kContestReach), kMaxCups - 1);
  Puzzle puzzle{.board = Board(shape, options.order.value_or("ULRD")),
                .notation = areFrogs ? Notation::frogs() : Notation::tiles(shape),
                .start = start->position,
                .goal = goal->position,
                .goalAssumed = !hasWrittenGoal && options.goal.empty()};
  if (options.reach && !areFrogs) puzzle.notes.emplace_back("option-ignored", "reach-ignored");
  return puzzle;
}

}  // namespace hopslide
