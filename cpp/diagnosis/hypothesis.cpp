#include "diagnosis/hypothesis.hpp"

#include <algorithm>
#include <bit>

#include "solver/plan.hpp"

namespace hopslide {
namespace {

constexpr int kMaxMistakes = 3;
constexpr Mistakes kOfRules = kCountsPositions - 1;
/// These mistakes may only show on a large input.
constexpr Mistakes kOfSize = kTooSlow | kTooSmall | kNotShortest;
/// A prediction of a path that does not reach the goal.
constexpr int kWrongPath = -7;

/// Whether a search that finds a route of `found` moves, or none, visits many positions.
bool isLarge(const TestCase& test, int found) {
  const std::size_t cells = test.puzzle.start.size();
  return cells > 9 || found >= 10 || (found < 0 && cells == 9);
}

/// Undoes the mistakes in how a path is written.
std::string intendedPath(const Hypothesis& hypothesis, std::string letters) {
  if (hypothesis.has(kPathReversed)) std::ranges::reverse(letters);
  if (hypothesis.has(kTileDirections)) {
    for (char& letter : letters) letter = "durl"[std::string_view("udlr").find(letter)];
  }
  return letters;
}

/// Whether the program could have given that answer after finding a route of `found` moves.
bool fitsRoute(const JudgeProblem& problem, const Hypothesis& hypothesis, const Observation& seen,
               int found) {
  const Puzzle& puzzle = seen.test->puzzle;
  const int moves = seen.moves - int{hypothesis.has(kCountsPositions) && seen.moves > 0};
  // A program that only tests the positions it generates goes away and back, or misses the start.
  if (found == 0 && hypothesis.has(kNoStartCheck))
    return moves == 2 || moves < 0 || (moves > 0 && seen.isRight);
  if (moves < 0) return false;
  // With tiles, all paths between two positions have the same parity.
  const bool isLonger =
      found > 0 && moves > found && (problem.kind != PuzzleKind::Tiles || moves % 2 == found % 2);
  if (moves != found && problem.answer != AnswerKind::AnyPath && !(isLonger && hypothesis.has(kNotShortest)))
    return false;
  return !problem.wantsPath() || followPath(rulesFor(problem.kind)[hypothesis.rules].appliedTo(puzzle),
                                            intendedPath(hypothesis, seen.answer))
                                     .isSolved;
}

/// Whether such a program could have done what was seen.
bool fits(const JudgeProblem& problem, const Hypothesis& hypothesis, const Observation& seen) {
  const TestCase& test = *seen.test;
  const int moves = seen.moves;
  if (moves == kUnknown) return true;
  if (seen.isLater && hypothesis.has(kFirstBoardOnly)) return moves == kNothing || test.fewest() == 0;
  if (seen.isLater && hypothesis.has(kNotReset))
    return moves != kTimedOut && (test.trap != kRepeated || (!seen.isRight && moves != kNothing));
  // When its queue runs out, a program may print anything or crash.
  const bool hasGivenUp = moves <= 0 && moves != kTimedOut;
  const int found = test.fewestUnder(hypothesis.rules);
  if (isLarge(test, found) &&
      (hasGivenUp ? hypothesis.has(kTooSmall) : moves == kTimedOut && hypothesis.has(kTooSlow)))
    return true;
  if (hypothesis.has(kNotShortest) && test.fewest() != 0 && (moves == kCrashed || moves == kTimedOut))
    return true;
  if (moves == kCrashed && std::ssize(test.puzzle.start) < rulesFor(problem.kind)[hypothesis.rules].minCells)
    return true;
  if (found >= 0) return fitsRoute(problem, hypothesis, seen, found);
  if (moves == kTimedOut) return hypothesis.has(kNoParityTest);
  // If the puzzle has a route, a number of moves means that the program found one too.
  if (hypothesis.has(kNoRouteOutput)) return moves != kNoRoute && (hasGivenUp || test.fewest() < 0);
  // If the judge always gives a route, a program need not say properly that it found none.
  return moves == kNoRoute || (hasGivenUp && problem.noRoute.empty());
}

/// Whether the runs are those of a program that fails on large inputs and not on smaller ones.
bool fitsSizes(const JudgeProblem& problem, const Hypothesis& hypothesis, std::span<const Observation> all) {
  const Hypothesis unlimited{hypothesis.rules, hypothesis.mistakes & ~kOfSize};
  const auto positions = [](const Observation& seen) {
    return rankedEncodingOf(seen.test->puzzle).positions;
  };
  bool hasFailed = false, hasPassedDeepest = false;
  for (const Observation& seen : all) {
    const int fewest = seen.test->fewestUnder(hypothesis.rules);
    if (fewest <= 0 || seen.moves == kUnknown) continue;
    if (fits(problem, unlimited, seen)) {
      hasPassedDeepest = hasPassedDeepest || (seen.test->trap == "deepest" && seen.moves > 0);
      continue;
    }
    hasFailed = true;
    // The work of a search varies between inputs of about the same depth, so there is a margin.
    const auto isLargerAndPassed = [&](const Observation& other) {
      return other.moves > 0 && other.test->fewestUnder(hypothesis.rules) > fewest + 2 &&
             positions(other) >= positions(seen);
    };
    if (!hypothesis.has(kNotShortest) && std::ranges::any_of(all, isLargerAndPassed)) return false;
  }
  return hasFailed || !hasPassedDeepest;
}

int predictNoRoute(const Hypothesis& hypothesis) {
  if (hypothesis.has(kNoParityTest)) return kTimedOut;
  return hypothesis.has(kNoRouteOutput) ? kNotAnAnswer : kNoRoute;
}

}  // namespace

int Hypothesis::cost() const {
  // Any answer that is too large fits a path that is not the shortest, so exact explanations come first.
  return std::popcount(mistakes) + (has(kNotShortest) ? 2 : 0);
}

std::vector<Hypothesis> hypothesesFor(const JudgeProblem& problem,
                                      std::span<const Observation> observations) {
  const Mistakes possible = possibleMistakes(problem), ofSearch = possible & ~kOfRules;
  const std::span<const Rules> allRules = rulesFor(problem.kind);
  std::vector<Hypothesis> all;
  for (Mistakes subset = 0; subset <= ofSearch; subset += kCountsPositions) {
    for (std::size_t rules = 0; rules < allRules.size(); ++rules) {
      const Hypothesis hypothesis{rules, allRules[rules].mistakes | subset};
      // Wrong rules are known by their exact answers, which a search that is not shortest would hide.
      if (hypothesis.has(~possible) || std::popcount(hypothesis.mistakes) > kMaxMistakes ||
          (rules > 0 && hypothesis.has(kNotShortest)))
        continue;
      const auto isFitting = [&](const Observation& seen) { return fits(problem, hypothesis, seen); };
      if (!std::ranges::all_of(observations, isFitting) ||
          (hypothesis.has(kOfSize) && !fitsSizes(problem, hypothesis, observations)))
        continue;
      all.push_back(hypothesis);
    }
  }
  return all;
}

int predict(const JudgeProblem& problem, const Hypothesis& hypothesis, const TestCase& test) {
  if (test.trap == kRepeated && hypothesis.has(kFirstBoardOnly | kNotReset))
    return hypothesis.has(kNotReset) ? kNotAnAnswer : kNothing;
  const int found = test.fewestUnder(hypothesis.rules);
  if (isLarge(test, found) && (test.trap == "deepest" || found < 0)) {
    if (hypothesis.has(kTooSmall) && found >= 0) return kCrashed;
    if (hypothesis.has(kTooSlow)) return kTimedOut;
  }
  if (found < 0) return predictNoRoute(hypothesis);
  if (found == 0) return hypothesis.has(kNoStartCheck) ? kNotAnAnswer : 0;
  if (hypothesis.has(kNotShortest) && found >= kLongAnswer) return kNotAnAnswer;
  if (hypothesis.has(kTileDirections) || (hypothesis.has(kPathReversed) && found > 2)) return kWrongPath;
  // A longer path is as good as the shortest if the judge takes any.
  if (problem.answer == AnswerKind::AnyPath && test.fewest() > 0) return std::min(found, test.fewest());
  return found + int{hypothesis.has(kCountsPositions)};
}

}  // namespace hopslide
