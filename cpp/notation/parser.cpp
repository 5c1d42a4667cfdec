#include "notation/parser.hpp"

#include <algorithm>
#include <utility>

#include "notation/boards.hpp"
#include "notation/custom_puzzle.hpp"
#include "notation/move_tokens.hpp"
#include "notation/strict.hpp"
#include "notation/table.hpp"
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

/// Turns one text into puzzles.
class Parser {
 public:
  Parser(std::string_view bytes, const ParseOptions& options) : bytes_(bytes), options_(options) {}

  /// Finds the puzzles, and returns how many there are.
  Result<int> findPuzzles(bool keepsPair) {
    const BoardOptions boardOptions{.size = options_.size};
    std::optional<Result<ParsedBoards>> strict = parseStrictly(bytes_, boardOptions);
    if (!strict) {
      const std::u32string text = fromUtf8(bytes_);
      isUtf8_ = !text.contains(kReplacementCharacter);
      table_ = Table::find(text, options_.size);
    }
    if (table_) return count_ = static_cast<int>(table_->rows());

    Result<ParsedBoards> boards = strict ? std::move(*strict) : parseBoards(bytes_, boardOptions);
    if (!boards) return fail(explained(boards.error()));
    boards_ = std::move(*boards);
    Result<std::vector<Case>> cases =
        groupIntoCases(boards_, {options_.each, !options_.goal.empty(), keepsPair});
    if (!cases) return fail(explained(cases.error()));
    cases_ = std::move(*cases);
    return count_ = static_cast<int>(cases_.size());
  }

  Result<Puzzle> puzzleAt(int at) {
    Result<Puzzle> puzzle = table_ ? puzzleInRow(*table_, at) : puzzleOf(cases_[at], boards_.conventions);
    if (puzzle) return puzzle;
    Error error = explained(puzzle.error());
    if (count_ > 1) error.with("case", at + 1).with("caseLine", lineOf(at)).with("puzzles", count_);
    return fail(error);
  }

  void forEachRow(const std::function<void(int row, const Result<Puzzle>&)>& onRow) {
    const std::optional<Table> table = Table::find(fromUtf8(bytes_), options_.size);
    for (int at = 0; table && std::cmp_less(at, table->rows()); ++at)
      onRow(table->numberOf(at), puzzleInRow(*table, at));
  }

  /// Returns the error for a text of several puzzles where one was wanted.
  [[nodiscard]] Error severalPuzzlesError() const {
    // A typo can make one puzzle look like several, so report the typo first.
    for (const Case& one : cases_) {
      if (one.start->error) return explained(*one.start->error);
    }
    const bool isThirdBoard = cases_.size() == 3 && cases_.back().goal == nullptr;
    return Error("bad-shape", isThirdBoard ? "third-board" : "several-puzzles")
        .with("puzzles", count_)
        .with("line", lineOf(count_ - 1));
  }

 private:
  [[nodiscard]] int lineOf(int at) const { return table_ ? table_->lineOf(at) : cases_[at].start->line; }

  /// Adds what the text as a whole suggests about the cause of an error.
  [[nodiscard]] Error explained(Error error) const {
    if (!isUtf8_) return error.with("advice", "encoding");
    if (table_ || bytes_.size() > kMaxTextBytes) return error;
    // In "r23046758" the digits are a board, and not a number of repeats.
    const auto areDigits = [](char c, char /*unused*/) { return isDigit(c); };
    const bool hasLongNumber = std::search_n(bytes_.begin(), bytes_.end(), 3, '0', areDigits) != bytes_.end();
    if (!hasLongNumber && isListOfDirections(bytes_)) return {"empty", "only-moves"};
    const bool hasOtherPieces = (error.code == "bad-symbol" || error.reason == "no-rectangle") &&
                                bytes_.find_first_of("123456789") == std::string_view::npos &&
                                bytes_.find_first_of("*_/") != std::string_view::npos;
    return hasOtherPieces ? error.with("advice", "rules") : error;
  }

  Result<Puzzle> puzzleInRow(const Table& table, int at) {
    auto [start, goal, conventions] = table.boardsAt(at);
    if (options_.each && (options_.each == Grouping::Pair) != table.hasGoals())
      start.notes.emplace_back("option-ignored", "each-in-table");
    return puzzleOf({&start, goal ? &*goal : nullptr}, conventions);
  }

  Result<Puzzle> puzzleOf(const Case& boards, const Conventions& conventions) {
    const ParsedBoard& start = *boards.start;
    if (start.error) return fail(*start.error);
    const bool isAssumed = options_.goal.empty() && boards.goal == nullptr,
               isWritten = boards.goal != nullptr && (options_.goal.empty() || options_.prefersWrittenGoal);
    const ParsedBoard goal = isWritten ? *boards.goal : goalOption(start, conventions);
    if (std::optional<Error> error = checkGoalFits(start, goal)) return fail(error->with("board", "goal"));

    Shape shape = start.shape;
    const bool areFrogs = start.kind == PuzzleKind::Frogs;
    if (areFrogs) shape.reach = std::min(options_.reach.value_or(kContestReach), kMaxCups - 1);
    Puzzle puzzle{Board(shape, options_.order.value_or("ULRD")),
                  areFrogs ? Notation::frogs() : Notation::tiles(shape),
                  start.position,
                  goal.position,
                  isAssumed,
                  {start.notes, start.line, count_}};
    std::vector<Error>& notes = puzzle.source.notes;
    for (const Error& note : goal.notes) {
      if (std::ranges::count(notes, note.reason, &Error::reason) == 0) notes.push_back(note);
    }
    if (boards.goal != nullptr && !isWritten)
      notes.push_back(Error("board-ignored", "board-ignored").with("line", boards.goal->line));
    if (!isUtf8_) notes.emplace_back("not-utf8", "labels-lost");
    if (options_.reach && !areFrogs) notes.emplace_back("option-ignored", "reach-ignored");
    if (const auto other = isAssumed && !options_.acceptsGoalOnly && unsolvableReasonOf(puzzle)
                               ? reachableGoal(puzzle)
                               : std::nullopt)
      notes.push_back(Error("other-goal", "other-goal").with("goal", *other));
    return puzzle;
  }

  /// Returns the `goal` option, or else the default goal.
  ParsedBoard goalOption(const ParsedBoard& start, const Conventions& conventions) {
    const std::string_view text = options_.goal.empty() ? goalNames(start.kind)[0] : options_.goal;
    // A named goal depends on the start, but a position only needs to be parsed once for all the puzzles.
    if (!goal_ || goal_->shape != start.shape || isGoalName(lowerTrimmed(text)))
      goal_ = parseGoal(text, start, {.size = options_.size, .conventions = conventions});
    // The goal is written apart from the start, so it may use a standard gap mark whatever the start uses.
    if (goal_->error && goal_->error->reason == "gap-differs") {
      const Conventions standardGap{U"", conventions.usesLetters, conventions.frogSymbols};
      goal_ = parseGoal(text, start, {.size = options_.size, .conventions = standardGap});
    }
    return *goal_;
  }

  std::string_view bytes_;
  const ParseOptions& options_;
  bool isUtf8_ = true;
  int count_ = 0;
  /// The puzzles are either the rows of a table, or cases that point into `boards_`.
  std::optional<Table> table_;
  ParsedBoards boards_;
  std::vector<Case> cases_;
  std::optional<ParsedBoard> goal_;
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
  if (isLongerThan(bytes, kMaxTextBytes)) return fail({"too-large", "too-much-text"});
  if (options.acceptsGoalOnly && std::ranges::count(goalNames(PuzzleKind::Tiles), lowerTrimmed(bytes)) > 0)
    return namedPuzzle(bytes, options);
  Parser parser(bytes, options);
  const Result<int> count = parser.findPuzzles(true);
  if (!count) return fail(count.error());
  const int chosen = options.chosen.value_or(1);
  if (chosen > *count) return fail(noSuchCaseError(chosen, *count));
  return *count == 1 || options.chosen ? parser.puzzleAt(chosen - 1) : fail(parser.severalPuzzlesError());
}

std::optional<Error> parsePuzzles(std::string_view bytes, const ParseOptions& options, bool keepsPair,
                                  const std::function<void(const Puzzle&)>& onPuzzle) {
  if (options.rules) {
    const Result<Puzzle> puzzle = parsePuzzle(bytes, options);
    if (puzzle) onPuzzle(*puzzle);
    return puzzle ? std::nullopt : std::optional(puzzle.error());
  }
  if (isLongerThan(bytes, kMaxListBytes)) return Error("too-large", "list-too-long");
  Parser parser(bytes, options);
  const Result<int> count = parser.findPuzzles(keepsPair || options.chosen);
  if (!count) return count.error();
  if (*count > kMaxPuzzles) return tooManyPuzzlesError();
  const int last = options.chosen.value_or(*count);
  if (last > *count) return noSuchCaseError(last, *count);
  for (int at = options.chosen.value_or(1) - 1; at < last; ++at) {
    const Result<Puzzle> puzzle = parser.puzzleAt(at);
    if (!puzzle) return puzzle.error();
    onPuzzle(*puzzle);
  }
  return std::nullopt;
}

void parseTableRows(std::string_view bytes, const ParseOptions& options,
                    const std::function<void(int row, const Result<Puzzle>&)>& onRow) {
  Parser(bytes, options).forEachRow(onRow);
}

}  // namespace hopslide
