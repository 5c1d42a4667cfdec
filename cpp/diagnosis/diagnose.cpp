#include "diagnosis/diagnose.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "diagnosis/mistakes.hpp"
#include "notation/text.hpp"
#include "solver/solve.hpp"

namespace hopslide {
namespace {

constexpr int kMaxContestCups = 15;
/// One or two runs can match a mistake by chance.
constexpr int kMinRuns = 3;
/// These stand for the output of a run that did not print a number.
constexpr int kNoNumber = -2, kOtherText = -3, kCrashed = -4, kTimedOut = -5;
/// A prediction that the answer will be wrong, without saying what it will be.
constexpr int kAnyWrongAnswer = -6;

Route shortestRoute(const Puzzle& puzzle) {
  const Result<Solution> solution = runToEnd(SolveJob({puzzle, {}}));
  return solution ? solution->route : Route();
}

int movesOf(const Route& route) { return static_cast<int>(route.size()) - 1; }

Puzzle applyMistake(Puzzle puzzle, const Mistake& mistake) {
  if (mistake.alterPuzzle != nullptr) mistake.alterPuzzle(puzzle);
  return puzzle;
}

/// An input, its correct answer, and the program's answer if it has been run.
struct TestCase {
  Puzzle puzzle;
  int expected;
  int actual = kNoNumber;

  explicit TestCase(Puzzle parsed) : puzzle(std::move(parsed)), expected(movesOf(shortestRoute(puzzle))) {}
  [[nodiscard]] bool isFailed() const { return actual != expected; }
  /// A measure of how much work a search needs. An unsolvable input ranks highest, because the search must
  /// visit every position.
  [[nodiscard]] int size() const {
    return 100 * puzzle.board.shape().cells() + (expected < 0 ? 99 : expected);
  }
  [[nodiscard]] bool isLarge() const { return expected < 0 || expected >= 6 || puzzle.start.size() > 9; }
  [[nodiscard]] bool isTooShort() const { return actual > 0 && (expected < 0 || actual < expected); }
  /// Whether the answer could be the length of a path that is not the shortest. With tiles, all paths
  /// between two positions have the same parity.
  [[nodiscard]] bool isLongerPath() const {
    return expected > 0 && actual > expected &&
           (puzzle.notation.kind != PuzzleKind::Tiles || actual % 2 == expected % 2);
  }
  [[nodiscard]] int answerOf(const Mistake& mistake) const {
    return mistake.alterPuzzle != nullptr ? movesOf(shortestRoute(applyMistake(puzzle, mistake))) : expected;
  }
};
using TestCases = std::vector<TestCase>;

int parseOutput(const Run& run) {
  if (run.ending != Run::Ending::Printed) return run.ending == Run::Ending::Crashed ? kCrashed : kTimedOut;
  std::u32string text;
  for (const std::u32string& line : strictLines(run.output)) text += line + U' ';
  const std::vector<std::u32string> words = splitWords(text);
  if (words.size() != 1) return words.empty() ? kNoNumber : kOtherText;
  const int number = parseNumber(words[0]);
  return words[0] == U"-1" || words[0] == U"−1" ? -1 : number < 0 ? kOtherText : number;
}

/// Whether a program with that mistake could have given this answer.
bool isConsistent(const Mistake& mistake, const TestCase& test) {
  const int actual = test.actual, expected = test.expected;
  // When its queue runs out, a program may print anything or crash.
  const bool hasGivenUp = actual <= 0 && actual != kTimedOut && actual != kOtherText;
  switch (mistake.bug) {
    case SearchBug::None: {
      if (actual == kCrashed && std::ssize(test.puzzle.start) < mistake.minCells) return true;
      const int answer = test.answerOf(mistake);
      return actual == answer || (answer < 0 && expected > 0 && hasGivenUp) ||
             (answer < 0 && expected == 0 && actual < 0 && hasGivenUp);
    }
    case SearchBug::NoStartCheck:
      return expected != 0 ? actual == expected : actual == 2 || (actual < 0 && actual != kOtherText);
    case SearchBug::CountsPositions:
      return actual == expected + 1 || (expected <= 0 && actual == expected);
    case SearchBug::NoRouteOutput:
      return expected >= 0 ? actual == expected : actual != -1 && actual != kTimedOut;
    case SearchBug::NotShortest:
      return actual == expected || test.isLongerPath() || (expected != 0 && actual <= kCrashed);
    case SearchBug::TooSmall:
      return actual == expected || (test.isLarge() && hasGivenUp);
    case SearchBug::TooSlow:
      return actual == expected || (test.isLarge() && actual == kTimedOut);
  }
  return false;
}

/// Whether the runs give evidence for the mistake, beyond being consistent with it.
bool hasEvidence(const Mistake& mistake, const TestCases& tests) {
  if (mistake.bug == SearchBug::NotShortest) return std::ranges::any_of(tests, &TestCase::isLongerPath);
  // If a program never finds any path, the cause is something other than its adjacency table.
  if (mistake.bug == SearchBug::None)
    return std::ranges::any_of(tests, [](const TestCase& one) { return one.actual > 0; });
  if (mistake.bug != SearchBug::TooSmall && mistake.bug != SearchBug::TooSlow) return true;
  // A program that runs out of memory or time on one input cannot pass a larger one.
  const auto passesLarger = [&](const TestCase& failed) {
    return failed.isFailed() && std::ranges::any_of(tests, [&](const TestCase& one) {
             return !one.isFailed() && one.expected > 0 && one.size() > failed.size();
           });
  };
  return std::ranges::none_of(tests, passesLarger) && !std::ranges::all_of(tests, &TestCase::isFailed);
}

/// Returns the most likely output of a program with that mistake.
int predictOutput(const Mistake& mistake, const TestCase& test, SearchBug reveals) {
  const int expected = test.expected;
  switch (mistake.bug) {
    case SearchBug::None:
      return test.answerOf(mistake);
    case SearchBug::NoStartCheck:
      return expected == 0 ? kAnyWrongAnswer : expected;
    case SearchBug::CountsPositions:
      return expected > 0 ? expected + 1 : expected;
    case SearchBug::NoRouteOutput:
      return expected < 0 ? kAnyWrongAnswer : expected;
    case SearchBug::NotShortest:
      return reveals == SearchBug::NotShortest ? kAnyWrongAnswer : expected;
    case SearchBug::TooSmall:
      return reveals == SearchBug::TooSmall ? kCrashed : expected;
    case SearchBug::TooSlow:
      return reveals == SearchBug::TooSmall || reveals == SearchBug::TooSlow ? kTimedOut : expected;
  }
  return expected;
}

/// Counts the pairs of candidate mistakes that would give different outputs on this input.
int countSeparatedPairs(const std::vector<Mistake>& candidates, const TestCase& test, SearchBug reveals) {
  std::vector<int> predictions;
  int pairs = 0;
  for (const Mistake& mistake : candidates) {
    predictions.push_back(predictOutput(mistake, test, reveals));
    for (std::size_t other = 0; other + 1 < predictions.size(); ++other)
      pairs += int{candidates[other].id != mistake.id && predictions[other] != predictions.back()};
  }
  return pairs;
}

/// Chooses the shortest input that separates the candidate mistakes nearly as well as the best input does.
/// If no input separates them, chooses one that could rule out the last candidate, or that could be a
/// smaller failing input than any so far.
std::optional<std::string_view> chooseNextInput(PuzzleKind kind, const std::vector<Mistake>& candidates,
                                                const TestCases& tests, const TestCase* smallestFailure) {
  std::vector<std::pair<std::string_view, int>> scored;
  std::optional<std::string_view> fallback;
  // Many bugs make a program miss a path. So before blaming a table that only lacks moves, check that it
  // also predicts a long answer correctly.
  const bool needsLongRun = smallestFailure != nullptr && !candidates.empty() &&
                            candidates[0].alterPuzzle != nullptr &&
                            std::ranges::none_of(tests, &TestCase::isTooShort);
  int bestScore = 0, longestAnswer = 0;
  for (const TestCase& one : tests) longestAnswer = std::max(longestAnswer, one.actual);
  for (const auto [input, reveals] : testInputsFor(kind)) {
    const Result<Puzzle> puzzle = parsePuzzle(input);
    const auto isSameInput = [&](const TestCase& one) {
      return one.puzzle.start == puzzle->start && one.puzzle.goal == puzzle->goal;
    };
    if (!puzzle || std::ranges::any_of(tests, isSameInput)) continue;
    const TestCase test(*puzzle);
    bestScore = std::max(bestScore,
                         scored.emplace_back(input, countSeparatedPairs(candidates, test, reveals)).second);
    if (const int length = needsLongRun && reveals != SearchBug::TooSmall ? test.answerOf(candidates[0]) : 0;
        length > longestAnswer) {
      longestAnswer = length;
      fallback = input;
    }
    if (fallback || smallestFailure == nullptr) continue;
    const bool isInformative =
        candidates.empty()
            ? test.size() < smallestFailure->size() && tests.size() <= kMinRuns
            : tests.size() < kMinRuns && predictOutput(candidates[0], test, reveals) != tests.back().actual;
    if (isInformative) fallback = input;
  }
  if (bestScore == 0) return fallback;
  return std::ranges::find_if(
             scored, [bestScore](const auto& scoredInput) { return 5 * scoredInput.second >= 4 * bestScore; })
      ->first;
}

Counterexample makeCounterexample(const TestCase& test, int run, const Mistake* mistake) {
  Counterexample counterexample{run, test.puzzle, test.expected, shortestRoute(test.puzzle)};
  const Puzzle wrong = mistake != nullptr ? applyMistake(test.puzzle, *mistake) : test.puzzle;
  if (mistake == nullptr || mistake->alterPuzzle == nullptr || wrong.goal != test.puzzle.goal)
    return counterexample;
  counterexample.isIllegal = test.isTooShort();
  if (counterexample.isIllegal) counterexample.route = shortestRoute(wrong);
  const Board& other = counterexample.isIllegal ? test.puzzle.board : wrong.board;
  Position position = test.puzzle.start;
  for (int move = 1; move < std::ssize(counterexample.route) && counterexample.firstDifferingMove == 0;
       ++move) {
    if (!other.allows(position, counterexample.route[move])) counterexample.firstDifferingMove = move;
    position = moved(std::move(position), counterexample.route[move]);
  }
  return counterexample;
}

Result<TestCases> testCasesOf(PuzzleKind kind, std::span<const Run> runs) {
  TestCases tests;
  for (const Run& run : runs) {
    Result<Puzzle> puzzle = parsePuzzle(run.input);
    if (!puzzle) return fail(puzzle.error());
    const Shape shape = puzzle->board.shape();
    if (puzzle->notation.kind != kind || puzzle->goalAssumed ||
        (kind == PuzzleKind::Tiles ? shape != Shape{3, 3} : shape.columns > kMaxContestCups))
      return fail(Error("bad-shape", "not-the-contest").with("run", std::ssize(tests) + 1));
    tests.emplace_back(std::move(*puzzle)).actual = parseOutput(run);
  }
  return tests;
}

}  // namespace

Result<Diagnosis> diagnose(std::string_view problem, std::span<const Run> runs) {
  if (problem != "tiles" && problem != "frogs")
    return fail(Error("bad-option", "unknown-choice")
                    .with("option", "problem")
                    .with("value", problem)
                    .with("names", "tiles, frogs"));
  const PuzzleKind kind = problem == "tiles" ? PuzzleKind::Tiles : PuzzleKind::Frogs;
  const Result<TestCases> tests = testCasesOf(kind, runs);
  if (!tests) return fail(tests.error());
  const TestCase* smallestFailure = nullptr;
  for (const TestCase& test : *tests) {
    if (test.isFailed() && (smallestFailure == nullptr || test.size() < smallestFailure->size()))
      smallestFailure = &test;
  }

  // A correct program is modelled as an empty `Mistake`.
  std::vector<Mistake> candidates(smallestFailure == nullptr ? 1 : 0);
  for (const Mistake& mistake : mistakesFor(kind)) {
    if (std::ranges::all_of(*tests, [&](const TestCase& test) { return isConsistent(mistake, test); }))
      candidates.push_back(mistake);
  }
  Diagnosis diagnosis{.isRight = smallestFailure == nullptr};
  if (const auto nonNumeric = std::ranges::find(*tests, kOtherText, &TestCase::actual);
      nonNumeric != tests->end())
    diagnosis.nonNumericRun = static_cast<int>(nonNumeric - tests->begin());
  if (std::ssize(runs) < kMaxRuns)
    diagnosis.next = chooseNextInput(kind, candidates, *tests, smallestFailure);
  if (diagnosis.next || smallestFailure == nullptr) return diagnosis;

  const auto explanation =
      std::ranges::find_if(candidates, [&](const Mistake& mistake) { return hasEvidence(mistake, *tests); });
  if (explanation != candidates.end()) diagnosis.mistake = explanation->id;
  diagnosis.counterexample =
      makeCounterexample(*smallestFailure, static_cast<int>(smallestFailure - tests->data()),
                         explanation != candidates.end() ? &*explanation : nullptr);
  return diagnosis;
}

}  // namespace hopslide
