// The public header's functions. They convert between its plain types and the internal ones.
#include "hopslide/hopslide.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "anytime/anytime.hpp"
#include "library/messages.hpp"
#include "notation/text.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

static_assert(kMaxInputBytes == kMaxTextBytes);

OptionList optionListOf(std::string_view goal, const SolveOptions& options) {
  const auto textOf = [](const auto& number) { return number ? std::to_string(*number) : ""; };
  OptionList list{{"goal", std::string(goal)},        {"size", options.size},
                  {"reach", textOf(options.reach)},   {"rules", options.rules},
                  {"algorithm", options.algorithm},   {"heuristic", options.heuristic},
                  {"order", options.order},           {"goalTest", options.goalTest},
                  {"memory", textOf(options.memory)}, {"budget", textOf(options.budget)},
                  {"round", textOf(options.round)}};
  std::erase_if(list, [](const auto& option) { return option.second.empty(); });
  return list;
}

/// Whether each character is as long as its first byte says. Text in an encoding such as GBK would otherwise
/// be split into the wrong pieces.
bool isUtf8(std::string_view text) {
  return std::ranges::all_of(splitCharacters(text), [](std::string_view character) {
    const int leadingOnes = std::countl_one(static_cast<unsigned char>(character[0]));
    return leadingOnes == (character.size() == 1 ? 0 : std::ssize(character));
  });
}

Result<Request> requestFor(std::string_view start, std::string_view goal, const SolveOptions& options) {
  // Comparing in this direction also refuses NaN.
  if (const bool isTimeValid = options.within.value_or(0) >= 0; !isTimeValid)
    return fail({"bad-option", "not-seconds"});
  if (std::max(start.size(), goal.size()) > kMaxTextBytes) return fail({"too-large", "too-much-text"});
  if (!options.rules.empty() && !(isUtf8(start) && isUtf8(goal))) return fail({"bad-symbol", "not-utf8"});
  Result<Request> request = parseRequest(start, optionListOf(goal, options));
  if (request) request->options.within = options.within;
  return request;
}

std::unexpected<SolveError> publicError(const Error& error) {
  return std::unexpected(SolveError{std::string(error.code), std::string(error.reason), messageOf(error)});
}

ParsedPuzzle publicPuzzle(const Puzzle& puzzle) {
  return {.start = write(puzzle.notation, puzzle.start),
          .goal = write(puzzle.notation, puzzle.goal),
          .goalAssumed = puzzle.goalAssumed,
          .rows = puzzle.board.shape().rows,
          .columns = puzzle.board.shape().columns};
}

SolveResult publicResult(const Solution& solution) {
  const Puzzle& puzzle = solution.puzzle;
  SolveResult result{publicPuzzle(puzzle)};
  result.moves = solution.moves();
  Position position = puzzle.start;
  for (const Cell gap : solution.route) {
    position = moved(std::move(position), gap);
    result.path.push_back(write(puzzle.notation, position));
  }
  result.optimal = solution.isOptimal();
  result.atLeast = solution.lowerBound();
  result.algorithm = nameOf(solution.algorithm);
  result.round = solution.round;
  for (const Error& note : puzzle.notes) result.notes.push_back({std::string(note.code), messageOf(note)});
  result.stats = {solution.counts.expanded, solution.counts.generated, solution.counts.stored};
  return result;
}

}  // namespace

std::expected<SolveResult, SolveError> solve(std::string_view start, std::string_view goal,
                                             const SolveOptions& options) {
  const Result<Request> request = requestFor(start, goal, options);
  if (!request) return publicError(request.error());
  const Result<Solution> solution =
      isAnytime(request->options) ? runToEnd(AnytimeJob(*request)) : runToEnd(SolveJob(*request));
  if (!solution) return publicError(solution.error());
  return publicResult(*solution);
}

std::expected<ParsedPuzzle, SolveError> parse(std::string_view start, std::string_view goal,
                                              const SolveOptions& options) {
  const Result<Request> request = requestFor(start, goal, options);
  if (!request) return publicError(request.error());
  return publicPuzzle(request->puzzle);
}

}  // namespace hopslide
