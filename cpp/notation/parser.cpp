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

std::optional<Error> mismatchOf(const Entry& start, const Entry& goal) {
  if (goal.fault || goal.shape == start.shape) return goal.fault;
  if (goal.kind != start.kind) return Error("bad-shape", "mixed-puzzles");
  if (start.kind == Kind::Frogs)
    return Error("bad-shape", "rows-differ")
        .with("start", start.shape.columns)
        .with("goal", goal.shape.columns);
  return Error("bad-shape", "frames-differ")
      .with("start", sizeText(start.shape))
      .with("goal", sizeText(goal.shape));
}

Error noSuchCase(int chosen, int count) {
  return Error("bad-option", "no-such-case").with("value", chosen).with("puzzles", count);
}

/// Makes puzzles of the cases of one text.
class Reader {
 public:
  explicit Reader(const Reading& reading) : reading_(reading) {}

  Result<std::vector<Case>> casesIn(std::string_view bytes, bool keepsPair) {
    Result<Boards> boards = boardsOf(bytes, reading_.size);
    if (!boards) return refuse(boards.error());
    boards_ = std::move(*boards);
    return casesOf(boards_, {reading_.each, !reading_.goal.empty(), keepsPair});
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
    const Entry& start = *boards.start;
    if (start.fault) return refuse(*start.fault);
    const bool isAssumed = reading_.goal.empty() && boards.goal == nullptr,
               isWritten = reading_.goal.empty() && !isAssumed;
    const Result<Entry> goal =
        isWritten ? *boards.goal : goalOption(start, isAssumed ? goalNames(start.kind)[0] : reading_.goal);
    if (std::optional<Error> error = goal ? mismatchOf(start, *goal) : goal.error())
      return refuse(error->with("board", "goal"));

    Shape shape = start.shape;
    const bool areFrogs = start.kind == Kind::Frogs;
    if (areFrogs) shape.reach = std::min(reading_.reach.value_or(kContestReach), kMaxCups - 1);
    Puzzle puzzle{Board(shape, reading_.order.value_or("ULRD")),
                  areFrogs ? Spelling::frogs() : Spelling::tiles(shape),
                  start.position,
                  goal->position,
                  isAssumed,
                  {start.notes, start.line, puzzles}};
    std::vector<Error>& notes = puzzle.source.notes;
    for (const Error& note : goal->notes) {
      if (std::ranges::count(notes, note.cause, &Error::cause) == 0) notes.push_back(note);
    }
    if (boards.goal != nullptr && !isWritten)
      notes.push_back(Error("board-ignored", "board-ignored").with("line", boards.goal->line));
    if (reading_.reach && !areFrogs) notes.emplace_back("option-ignored", "reach-ignored");
    if (const auto other =
            isAssumed && !reading_.isGoalEnough && obstacleOf(puzzle) ? reachableGoal(puzzle) : std::nullopt)
      notes.push_back(Error("other-goal", "other-goal").with("goal", *other));
    return puzzle;
  }

  Result<Entry> goalOption(const Entry& start, std::string_view goal) {
    const std::string name = folded(goal);
    if (auto named = namedGoal(name, start.kind, start.shape, start.position))
      return Entry{.kind = start.kind, .shape = start.shape, .position = std::move(*named)};
    if (goal_ && goal_->shape == start.shape) return *goal_;

    if (goal.size() > kMostBytes) return refuse({"too-large", "too-much-text"});
    const Result<Boards> boards =
        boardsOf(goal, reading_.size, Size{start.shape.rows, start.shape.columns}, boards_.habits);
    if (!boards) return refuse(boards.error());
    const Entry& first = boards->entries[0];
    if (first.fault && first.fault->code == "bad-symbol" &&
        name.find_first_of("0123456789*") == std::string::npos) {
      std::string names;
      for (std::string_view known : goalNames(start.kind))
        names.append(names.empty() ? "" : ", ").append(known);
      return refuse(Error("bad-option", "unknown-goal").with("value", goal).with("names", names));
    }
    if (boards->entries.size() > 1 && !first.fault)
      return refuse(Error("bad-shape", "second-board").with("line", boards->entries[1].line));
    return goal_.emplace(first);
  }

  const Reading& reading_;
  Boards boards_;
  std::optional<Entry> goal_;  ///< The `goal` option is read once for all the cases.
};

/// A goal's name says nothing of its frame, so it stands for a board of the size asked for.
Result<Puzzle> namedPuzzle(std::string_view name, Reading reading) {
  const Result<Shape> frame = frameOf(reading.size.value_or(Size{3, 3}));
  if (!frame) return refuse(frame.error());
  reading.goal = name;
  return readPuzzle(write(Spelling::tiles(*frame), tilesInOrder(*frame)), reading);
}

}  // namespace

Result<Puzzle> readPuzzle(std::string_view bytes, const Reading& reading) {
  if (reading.rules) return readOwnPuzzle(bytes, *reading.rules, reading);
  if (bytes.size() > kMostBytes) return refuse({"too-large", "too-much-text"});
  if (reading.isGoalEnough && std::ranges::count(goalNames(Kind::Tiles), folded(bytes)) > 0)
    return namedPuzzle(bytes, reading);
  Reader reader(reading);
  const Result<std::vector<Case>> cases = reader.casesIn(bytes, true);
  if (!cases) return refuse(cases.error());
  const int count = static_cast<int>(cases->size()), chosen = reading.chosen.value_or(1);
  if (chosen > count) return refuse(noSuchCase(chosen, count));
  if (count == 1 || reading.chosen) return reader.puzzleAt(*cases, chosen - 1);
  // What was meant as one puzzle seems several where a part of it is mistyped.
  for (const Case& one : *cases) {
    if (one.start->fault) return refuse(*one.start->fault);
  }
  return refuse(
      Error("bad-shape", count == 3 && cases->back().goal == nullptr ? "third-board" : "several-puzzles")
          .with("puzzles", count)
          .with("line", cases->back().start->line));
}

std::optional<Error> readPuzzles(std::string_view bytes, const Reading& reading, bool keepsPair,
                                 const std::function<void(const Puzzle&)>& take) {
  if (reading.rules) {
    const Result<Puzzle> puzzle = readPuzzle(bytes, reading);
    if (puzzle) take(*puzzle);
    return puzzle ? std::nullopt : std::optional(puzzle.error());
  }
  if (bytes.size() > kMostListBytes) return Error("too-large", "list-too-long");
  Reader reader(reading);
  const Result<std::vector<Case>> cases = reader.casesIn(bytes, keepsPair || reading.chosen);
  if (!cases) return cases.error();
  if (std::ssize(*cases) > kMostPuzzles)
    return Error("too-large", "too-many-puzzles")
        .with("puzzles", std::ssize(*cases))
        .with("most", kMostPuzzles);
  const int count = static_cast<int>(cases->size());
  const int last = reading.chosen.value_or(count);
  if (last > count) return noSuchCase(last, count);
  for (int at = reading.chosen.value_or(1) - 1; at < last; ++at) {
    const Result<Puzzle> puzzle = reader.puzzleAt(*cases, at);
    if (!puzzle) return puzzle.error();
    take(*puzzle);
  }
  return std::nullopt;
}

}  // namespace hopslide
