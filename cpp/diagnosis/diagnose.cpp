#include "diagnosis/diagnose.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "diagnosis/mistakes.hpp"
#include "notation/text.hpp"
#include "solver/solve.hpp"

namespace hopslide {
namespace {

constexpr int kMostContestCups = 15;
/// One or two runs can fit a mistake by chance.
constexpr int kLeastRuns = 3;
/// What a run gave, where that is no number.
constexpr int kNoNumber = -2, kOtherText = -3, kCrashed = -4, kTimedOut = -5;
/// A model's forecast of an answer that is wrong, in no one way.
constexpr int kWrong = -6;

Route shortestRoute(const Puzzle& puzzle) {
  const Result<Solution> solution = finish(Solve({puzzle, {}}));
  return solution ? solution->route : Route();
}

int movesOf(const Route& route) { return static_cast<int>(route.size()) - 1; }

Puzzle misread(Puzzle puzzle, const Mistake& mistake) {
  if (mistake.misread != nullptr) mistake.misread(puzzle);
  return puzzle;
}

/// An input, its right answer, and what the program gave, if it has been run.
struct Trial {
  Puzzle puzzle;
  int right;
  int given = kNoNumber;

  explicit Trial(Puzzle read) : puzzle(std::move(read)), right(movesOf(shortestRoute(puzzle))) {}
  [[nodiscard]] bool isFailed() const { return given != right; }
  /// Grows with the work that a search needs. With no route, it must try everything.
  [[nodiscard]] int size() const { return 100 * puzzle.board.shape().cells() + (right < 0 ? 99 : right); }
  [[nodiscard]] bool isLarge() const { return right < 0 || right >= 6 || puzzle.start.size() > 9; }
  [[nodiscard]] bool isShortcut() const { return given > 0 && (right < 0 || given < right); }
  /// Whether a longer path has that many moves. Between two positions of tiles, all are odd or all are even.
  [[nodiscard]] bool isDetour() const {
    return right > 0 && given > right && (puzzle.spelling.kind != Kind::Tiles || given % 2 == right % 2);
  }
  [[nodiscard]] int answerOf(const Mistake& mistake) const {
    return mistake.misread != nullptr ? movesOf(shortestRoute(misread(puzzle, mistake))) : right;
  }
};
using Trials = std::vector<Trial>;

int givenIn(const Run& run) {
  if (run.ending != Run::Ending::Printed) return run.ending == Run::Ending::Crash ? kCrashed : kTimedOut;
  std::u32string text;
  for (const std::u32string& line : strictLines(run.output)) text += line + U' ';
  const std::vector<std::u32string> words = wordsOf(text);
  if (words.size() != 1) return words.empty() ? kNoNumber : kOtherText;
  const int number = numberIn(words[0]);
  return words[0] == U"-1" || words[0] == U"−1" ? -1 : number < 0 ? kOtherText : number;
}

/// Whether a program with that mistake could have given what this one did.
bool allows(const Mistake& mistake, const Trial& trial) {
  const int given = trial.given, right = trial.right;
  // With its queue empty a program prints what it likes, or falls over.
  const bool hasGivenUp = given <= 0 && given != kTimedOut && given != kOtherText;
  switch (mistake.quirk) {
    case Quirk::None: {
      if (given == kCrashed && std::ssize(trial.puzzle.start) < mistake.leastCells) return true;
      const int answer = trial.answerOf(mistake);
      return given == answer || (answer < 0 && right > 0 && hasGivenUp) ||
             (answer < 0 && right == 0 && given < 0 && hasGivenUp);
    }
    case Quirk::NoStartCheck:
      return right != 0 ? given == right : given == 2 || (given < 0 && given != kOtherText);
    case Quirk::CountsPositions:
      return given == right + 1 || (right <= 0 && given == right);
    case Quirk::NoRouteOutput:
      return right >= 0 ? given == right : given != -1 && given != kTimedOut;
    case Quirk::NotShortest:
      return given == right || trial.isDetour() || (right != 0 && given <= kCrashed);
    case Quirk::TooSmall:
      return given == right || (trial.isLarge() && hasGivenUp);
    case Quirk::TooSlow:
      return given == right || (trial.isLarge() && given == kTimedOut);
  }
  return false;
}

/// Whether the runs show the mistake, and do not merely allow it.
bool isShown(const Mistake& mistake, const Trials& trials) {
  if (mistake.quirk == Quirk::NotShortest) return std::ranges::any_of(trials, &Trial::isDetour);
  // A program that never finds a route gives up for some other reason than its table.
  if (mistake.quirk == Quirk::None)
    return std::ranges::any_of(trials, [](const Trial& one) { return one.given > 0; });
  if (mistake.quirk != Quirk::TooSmall && mistake.quirk != Quirk::TooSlow) return true;
  // A program that runs out of room or time on one input passes none that needs more.
  const auto passesLarger = [&](const Trial& failed) {
    return failed.isFailed() && std::ranges::any_of(trials, [&](const Trial& one) {
             return !one.isFailed() && one.right > 0 && one.size() > failed.size();
           });
  };
  return std::ranges::none_of(trials, passesLarger) && !std::ranges::all_of(trials, &Trial::isFailed);
}

/// What a program with that mistake most likely gives.
int forecast(const Mistake& mistake, const Trial& trial, Quirk reveals) {
  const int right = trial.right;
  switch (mistake.quirk) {
    case Quirk::None:
      return trial.answerOf(mistake);
    case Quirk::NoStartCheck:
      return right == 0 ? kWrong : right;
    case Quirk::CountsPositions:
      return right > 0 ? right + 1 : right;
    case Quirk::NoRouteOutput:
      return right < 0 ? kWrong : right;
    case Quirk::NotShortest:
      return reveals == Quirk::NotShortest ? kWrong : right;
    case Quirk::TooSmall:
      return reveals == Quirk::TooSmall ? kCrashed : right;
    case Quirk::TooSlow:
      return reveals == Quirk::TooSmall || reveals == Quirk::TooSlow ? kTimedOut : right;
  }
  return right;
}

/// How many pairs of explanations a probe tells apart.
int pairsParted(const std::vector<Mistake>& left, const Trial& trial, Quirk reveals) {
  std::vector<int> forecasts;
  int pairs = 0;
  for (const Mistake& mistake : left) {
    forecasts.push_back(forecast(mistake, trial, reveals));
    for (std::size_t other = 0; other + 1 < forecasts.size(); ++other)
      pairs += int{left[other].id != mistake.id && forecasts[other] != forecasts.back()};
  }
  return pairs;
}

/// The shortest probe that tells the explanations apart nearly as well as any does. If none does, one that
/// could refute the last explanation, or fail on a smaller input than has failed so far.
std::optional<std::string_view> nextProbe(Kind kind, const std::vector<Mistake>& left, const Trials& trials,
                                          const Trial* smallest) {
  std::vector<std::pair<std::string_view, int>> parted;
  std::optional<std::string_view> spare;
  // Many faults make a program miss a path, so a table that only lacks moves must also foretell a long
  // answer.
  const bool needsLongRun = smallest != nullptr && !left.empty() && left[0].misread != nullptr &&
                            std::ranges::none_of(trials, &Trial::isShortcut);
  int most = 0, longest = 0;
  for (const Trial& one : trials) longest = std::max(longest, one.given);
  for (const auto [input, reveals] : probesFor(kind)) {
    const Result<Puzzle> puzzle = readPuzzle(input);
    const auto isIt = [&](const Trial& one) {
      return one.puzzle.start == puzzle->start && one.puzzle.goal == puzzle->goal;
    };
    if (!puzzle || std::ranges::any_of(trials, isIt)) continue;
    const Trial trial(*puzzle);
    most = std::max(most, parted.emplace_back(input, pairsParted(left, trial, reveals)).second);
    if (const int length = needsLongRun && reveals != Quirk::TooSmall ? trial.answerOf(left[0]) : 0;
        length > longest) {
      longest = length;
      spare = input;
    }
    if (spare || smallest == nullptr) continue;
    const bool isTelling =
        left.empty() ? trial.size() < smallest->size() && trials.size() <= kLeastRuns
                     : trials.size() < kLeastRuns && forecast(left[0], trial, reveals) != trials.back().given;
    if (isTelling) spare = input;
  }
  if (most == 0) return spare;
  return std::ranges::find_if(parted, [most](const auto& probe) { return 5 * probe.second >= 4 * most; })
      ->first;
}

Witness witnessOf(const Trial& trial, int run, const Mistake* mistake) {
  Witness witness{run, trial.puzzle, trial.right, shortestRoute(trial.puzzle)};
  const Puzzle wrong = mistake != nullptr ? misread(trial.puzzle, *mistake) : trial.puzzle;
  if (mistake == nullptr || mistake->misread == nullptr || wrong.goal != trial.puzzle.goal) return witness;
  witness.isIllegal = trial.isShortcut();
  if (witness.isIllegal) witness.route = shortestRoute(wrong);
  const Board& other = witness.isIllegal ? trial.puzzle.board : wrong.board;
  Position now = trial.puzzle.start;
  for (int move = 1; move < std::ssize(witness.route) && witness.marked == 0; ++move) {
    if (!other.allows(now, witness.route[move])) witness.marked = move;
    now = moved(std::move(now), witness.route[move]);
  }
  return witness;
}

Result<Trials> trialsOf(Kind kind, std::span<const Run> runs) {
  Trials trials;
  for (const Run& run : runs) {
    Result<Puzzle> puzzle = readPuzzle(run.input);
    if (!puzzle) return refuse(puzzle.error());
    const Shape shape = puzzle->board.shape();
    if (puzzle->spelling.kind != kind || puzzle->goalAssumed ||
        (kind == Kind::Tiles ? shape != Shape{3, 3} : shape.columns > kMostContestCups))
      return refuse(Error("bad-shape", "not-the-contest").with("run", std::ssize(trials) + 1));
    trials.emplace_back(std::move(*puzzle)).given = givenIn(run);
  }
  return trials;
}

}  // namespace

Result<Diagnosis> diagnose(std::string_view problem, std::span<const Run> runs) {
  if (problem != "tiles" && problem != "frogs")
    return refuse(Error("bad-option", "unknown-choice")
                      .with("option", "problem")
                      .with("value", problem)
                      .with("names", "tiles, frogs"));
  const Kind kind = problem == "tiles" ? Kind::Tiles : Kind::Frogs;
  const Result<Trials> trials = trialsOf(kind, runs);
  if (!trials) return refuse(trials.error());
  const Trial* smallest = nullptr;
  for (const Trial& trial : *trials) {
    if (trial.isFailed() && (smallest == nullptr || trial.size() < smallest->size())) smallest = &trial;
  }

  // A right program is the model with no mistake in it.
  std::vector<Mistake> left(smallest == nullptr ? 1 : 0);
  for (const Mistake& mistake : mistakesFor(kind)) {
    if (std::ranges::all_of(*trials, [&](const Trial& trial) { return allows(mistake, trial); }))
      left.push_back(mistake);
  }
  Diagnosis diagnosis{.isRight = smallest == nullptr};
  if (const auto odd = std::ranges::find(*trials, kOtherText, &Trial::given); odd != trials->end())
    diagnosis.oddRun = static_cast<int>(odd - trials->begin());
  if (std::ssize(runs) < kMostRuns) diagnosis.next = nextProbe(kind, left, *trials, smallest);
  if (diagnosis.next || smallest == nullptr) return diagnosis;

  const auto named =
      std::ranges::find_if(left, [&](const Mistake& mistake) { return isShown(mistake, *trials); });
  if (named != left.end()) diagnosis.mistake = named->id;
  diagnosis.witness = witnessOf(*smallest, static_cast<int>(smallest - trials->data()),
                                named != left.end() ? &*named : nullptr);
  return diagnosis;
}

}  // namespace hopslide
