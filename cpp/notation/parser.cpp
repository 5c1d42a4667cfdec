#include "notation/parser.hpp"

#include <algorithm>
#include <utility>

#include "notation/custom_puzzle.hpp"
#include "notation/text.hpp"
#include "notation/writer.hpp"
#include "puzzle/goals.hpp"
#include "puzzle/solvability.hpp"

namespace hopslide {
namespace {

std::optional<Error> checkGoalFits(const ParsedBoard& start, const ParsedBoard& goal) {
  if (goal.error || goal.shape == start.shape) return goal.error;
  if (goal.kind != start.kind) return Error("bad-shape", "mixed-puzzles");
  if (start.kind == PuzzleKind::Frogs)
    return Error("bad-shape", "rows-differ")
        .with("start", start.shape.columns)
        .with("goal", goal.shape.columns);
  return Error("bad-shape", "frames-differ")
      .with("start", sizeText(start.shape))
      .with("goal", sizeText(goal.shape));
}

Error noSuchCaseError(int chosen, int count) {
  return Error("bad-option", "no-such-case").with("value", chosen).with("puzzles", count);
}

/// Turns the cases of one text into puzzles.
class Parser {
 public:
  explicit Parser(const ParseOptions& options) : options_(options) {}

  Result<std::vector<Case>> casesIn(std::string_view bytes, bool keepsPair) {
    Result<ParsedBoards> boards = parseBoards(bytes, options_.size);
    if (!boards) return fail(boards.error());
    boards_ = std::move(*boards);
    return groupIntoCases(boards_, {options_.each, !options_.goal.empty(), keepsPair});
  }

  Result<Puzzle> puzzleAt(const std::vector<Case>& cases, std::size_t at) {
    Result<Puzzle> puzzle = puzzleOf(cases[at], static_cast<int>(cases.size()));
    if (!puzzle && cases.size() > 1)
      puzzle.error()
          .with("case", static_cast<int>(at) + 1)
          .with("caseLine", cases[at].start->line)
          .with("puzzles", std::ssize(cases));
    return puzzle;
  }

 private:
  Result<Puzzle> puzzleOf(const Case& boards, int puzzles) {
    const ParsedBoard& start = *boards.start;
    if (start.error) return fail(*start.error);
    const bool isAssumed = options_.goal.empty() && boards.goal == nullptr,
               isWritten = options_.goal.empty() && !isAssumed;
    const Result<ParsedBoard> goal =
        isWritten ? *boards.goal : goalOption(start, isAssumed ? goalNames(start.kind)[0] : options_.goal);
    if (std::optional<Error> error = goal ? checkGoalFits(start, *goal) : goal.error())
      return fail(error->with("board", "goal"));

    Shape shape = start.shape;
    const bool areFrogs = start.kind == PuzzleKind::Frogs;
    if (areFrogs) shape.reach = std::min(options_.reach.value_or(kContestReach), kMaxCups - 1);
    Puzzle puzzle{Board(shape, options_.order.value_or("ULRD")),
                  areFrogs ? Notation::frogs() : Notation::tiles(shape),
                  start.position,
                  goal->position,
                  isAssumed,
                  {start.notes, start.line, puzzles}};
    std::vector<Error>& notes = puzzle.source.notes;
    for (const Error& note : goal->notes) {
      if (std::ranges::count(notes, note.reason, &Error::reason) == 0) notes.push_back(note);
    }
    if (boards.goal != nullptr && !isWritten)
      notes.push_back(Error("board-ignored", "board-ignored").with("line", boards.goal->line));
    if (options_.reach && !areFrogs) notes.emplace_back("option-ignored", "reach-ignored");
    if (const auto other = isAssumed && !options_.acceptsGoalOnly && unsolvableReasonOf(puzzle)
                               ? reachableGoal(puzzle)
                               : std::nullopt)
      notes.push_back(Error("other-goal", "other-goal").with("goal", *other));
    return puzzle;
  }

  Result<ParsedBoard> goalOption(const ParsedBoard& start, std::string_view goal) {
    const std::string name = lowerTrimmed(goal);
    if (auto named = namedGoal(name, start.kind, start.shape, start.position))
      return ParsedBoard{.kind = start.kind, .shape = start.shape, .position = std::move(*named)};
    if (goal_ && goal_->shape == start.shape) return *goal_;

    if (goal.size() > kMaxTextBytes) return fail({"too-large", "too-much-text"});
    const Result<ParsedBoards> boards =
        parseBoards(goal, options_.size, Size{start.shape.rows, start.shape.columns}, boards_.conventions);
    if (!boards) return fail(boards.error());
    const ParsedBoard& first = boards->entries[0];
    if (first.error && first.error->code == "bad-symbol" &&
        name.find_first_of("0123456789*") == std::string::npos) {
      std::string names;
      for (std::string_view known : goalNames(start.kind))
        names.append(names.empty() ? "" : ", ").append(known);
      return fail(Error("bad-option", "unknown-goal").with("value", goal).with("names", names));
    }
    if (boards->entries.size() > 1 && !first.error)
      return fail(Error("bad-shape", "second-board").with("line", boards->entries[1].line));
    return goal_.emplace(first);
  }

  const ParseOptions& options_;
  ParsedBoards boards_;
  std::optional<ParsedBoard> goal_;  ///< The `goal` option, parsed once for all the cases.
};

/// A goal's name does not imply a size, so use the `size` option, or 3×3 by default.
Result<Puzzle> namedPuzzle(std::string_view name, ParseOptions options) {
  const Result<Shape> shape = gridShapeOf(options.size.value_or(Size{3, 3}));
  if (!shape) return fail(shape.error());
  options.goal = name;
  return parsePuzzle(write(Notation::tiles(*shape), tilesInOrder(*shape)), options);
}

}  // namespace

Result<Puzzle> parsePuzzle(std::string_view bytes, const ParseOptions& options) {
  if (options.rules) return parseCustomPuzzle(bytes, *options.rules, options);
  if (bytes.size() > kMaxTextBytes) return fail({"too-large", "too-much-text"});
  if (options.acceptsGoalOnly && std::ranges::count(goalNames(PuzzleKind::Tiles), lowerTrimmed(bytes)) > 0)
    return namedPuzzle(bytes, options);
  Parser parser(options);
  const Result<std::vector<Case>> cases = parser.casesIn(bytes, true);
  if (!cases) return fail(cases.error());
  const int count = static_cast<int>(cases->size()), chosen = options.chosen.value_or(1);
  if (chosen > count) return fail(noSuchCaseError(chosen, count));
  if (count == 1 || options.chosen) return parser.puzzleAt(*cases, chosen - 1);
  // A typo can make one puzzle look like several, so report the typo first.
  for (const Case& one : *cases) {
    if (one.start->error) return fail(*one.start->error);
  }
  return fail(
      Error("bad-shape", count == 3 && cases->back().goal == nullptr ? "third-board" : "several-puzzles")
          .with("puzzles", count)
          .with("line", cases->back().start->line));
}

std::optional<Error> parsePuzzles(std::string_view bytes, const ParseOptions& options, bool keepsPair,
                                  const std::function<void(const Puzzle&)>& onPuzzle) {
  if (options.rules) {
    const Result<Puzzle> puzzle = parsePuzzle(bytes, options);
    if (puzzle) onPuzzle(*puzzle);
    return puzzle ? std::nullopt : std::optional(puzzle.error());
  }
  if (bytes.size() > kMaxListBytes) return Error("too-large", "list-too-long");
  Parser parser(options);
  const Result<std::vector<Case>> cases = parser.casesIn(bytes, keepsPair || options.chosen);
  if (!cases) return cases.error();
  if (std::ssize(*cases) > kMaxPuzzles)
    return Error("too-large", "too-many-puzzles")
        .with("puzzles", std::ssize(*cases))
        .with("most", kMaxPuzzles);
  const int count = static_cast<int>(cases->size());
  const int last = options.chosen.value_or(count);
  if (last > count) return noSuchCaseError(last, count);
  for (int at = options.chosen.value_or(1) - 1; at < last; ++at) {
    const Result<Puzzle> puzzle = parser.puzzleAt(*cases, at);
    if (!puzzle) return puzzle.error();
    onPuzzle(*puzzle);
  }
  return std::nullopt;
}

}  // namespace hopslide
