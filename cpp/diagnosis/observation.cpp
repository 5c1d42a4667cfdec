#include "diagnosis/observation.hpp"

#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

constexpr int kNotSolvedYet = -2;

/// Returns the last answer that stands among other words, or else the whole line.
std::string_view answerAmongWords(const JudgeProblem& problem, std::string_view line) {
  const std::string_view characters = problem.wantsPath()
                                          ? "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                          : "-.0123456789";
  for (std::string_view rest = line; !rest.empty();) {
    rest = rest.substr(0, rest.find_last_of(characters) + 1);
    std::string_view word = rest.substr(rest.find_last_not_of(characters) + 1);
    rest.remove_suffix(word.size());
    word = word.substr(0, word.find_last_not_of('.') + 1);
    if (!word.empty() && parseAnswer(problem, word) != kNotAnAnswer) return word;
  }
  return line;
}

/// Takes the answer from one line of the output.
void readLine(const JudgeProblem& problem, std::string_view line, Observation& seen) {
  std::string_view answer = answerAmongWords(problem, line);
  const bool isNoAnswer = parseAnswer(problem, answer) == kNotAnAnswer;
  // A path of no moves leaves only the words around it.
  if (isNoAnswer && problem.wantsPath() && seen.test->fewest() == 0) answer = "";
  seen.answer = answer;
  seen.moves = parseAnswer(problem, answer);
  seen.isRight = isAccepted(problem, seen.test->puzzle, seen.test->fewest(), answer);
  seen.format = answer == line ? 0 : Mistakes{kExtraWords};
}

/// Whether the output is the answer for no moves, and then another answer.
bool hasTwoAnswers(const JudgeProblem& problem, std::string_view output) {
  if (!output.starts_with(problem.wantsPath() ? '\n' : '0')) return false;
  const std::string_view second = withoutOuterSpace(output.substr(1));
  return !second.empty() && parseAnswer(problem, second) != kNotAnAnswer;
}

/// On the page the user types the output, perhaps in full-width digits or with a typographic minus.
std::string normalizedOutput(std::string_view output) {
  std::string text;
  for (std::u32string line : strictLines(output)) {
    if (line.starts_with(U'−')) line[0] = U'-';
    text.append(toUtf8(line)).append("\n");
  }
  text.pop_back();
  return text;
}

}  // namespace

TestCase::TestCase(TestInput input)
    : TestInput(std::move(input)), fewest_(rulesFor(puzzle.notation.kind).size(), kNotSolvedYet) {
  fewest_[0] = movesOf(shortestRoute(puzzle));
}

int TestCase::fewestUnder(std::size_t rules) const {
  if (fewest_[rules] == kNotSolvedYet)
    fewest_[rules] = movesOf(shortestRoute(rulesFor(puzzle.notation.kind)[rules].appliedTo(puzzle)));
  return fewest_[rules];
}

Observation observe(const JudgeProblem& problem, const TestCase& test, const Run& run, std::size_t at,
                    std::size_t count) {
  Observation seen{.test = &test, .isLater = at > 0};
  if (run.ending != Run::Ending::Printed) {
    seen.isLater = count > 1;
    seen.moves = run.ending == Run::Ending::Crashed    ? kCrashed
                 : run.ending == Run::Ending::TimedOut ? kTimedOut
                                                       : kUnknown;
    return seen;
  }
  const std::string output = normalizedOutput(run.output);
  const std::vector<std::string_view> lines = linesOf(count > 1 ? output : withoutOuterSpace(output));
  if (at >= lines.size()) {
    seen.isRight = problem.wantsPath() && test.fewest() == 0;
    if (seen.isRight) seen.moves = 0;
    return seen;
  }
  if (count > 1) {
    // Extra lines in a list leave no way to tell which line answers which puzzle.
    if (linesOf(withoutOuterSpace(output)).size() > count) return {&test, 0, at > 0, "", kUnknown};
    readLine(problem, lines[at], seen);
    return seen;
  }
  readLine(problem, lines.back(), seen);
  if (lines.size() > 1) {
    Observation first = seen;
    readLine(problem, lines.front(), first);
    if (first.isRight && !seen.isRight) seen = first;
    seen.format |= kDebugOutput;
  }
  if (test.fewest() == 0 && seen.isFailed() && hasTwoAnswers(problem, output))
    return {&test, 0, false, problem.wantsPath() ? "" : "0", 0, true, kTwoAnswers};
  return seen;
}

}  // namespace hopslide
