#include "notation/parser.hpp"

#include <algorithm>

#include "notation/canonical_puzzle.hpp"
#include "notation/custom_puzzle.hpp"
#include "notation/text.hpp"
#include "notation/writer.hpp"
#include "puzzle/goals.hpp"
#include "puzzle/solvability.hpp"

namespace hopslide {
namespace {

/// A goal's name does not imply a size, so use the `size` option, or 3×3 by default.
Result<Puzzle> namedPuzzle(std::string_view name, ParseOptions options) {
  const Result<Shape> shape = gridShapeOf(options.size.value_or(Size{3, 3}));
  if (!shape) return fail(shape.error());
  options.goal = name;
  return parseCanonicalPuzzle(write(Notation::tiles(*shape), tilesInOrder(*shape)), options);
}

}  // namespace

Result<Puzzle> parsePuzzle(std::string_view text, const ParseOptions& options) {
  if (std::max({text.size(), options.goal.size(), options.rules ? options.rules->size() : 0}) > kMaxTextBytes)
    return fail({"too-large", "too-much-text"});
  if (options.rules) return parseCustomPuzzle(text, *options.rules, options);
  if (options.acceptsGoalOnly && std::ranges::count(goalNames(PuzzleKind::Tiles), lowerTrimmed(text)) > 0)
    return namedPuzzle(text, options);

  Result<Puzzle> puzzle = parseCanonicalPuzzle(text, options);
  if (puzzle && puzzle->goalAssumed && !options.acceptsGoalOnly && unsolvableReasonOf(*puzzle)) {
    if (const auto other = reachableGoal(*puzzle))
      puzzle->notes.push_back(Error("other-goal", "other-goal").with("goal", *other));
  }
  return puzzle;
}

}  // namespace hopslide
