#include "notation/path.hpp"

#include <utility>

#include "notation/text.hpp"

namespace hopslide {

Result<Route> parsePath(const Puzzle& puzzle, std::string_view text) {
  // Every position on the path is written out as text, so the length must have a limit.
  constexpr int kMaxMoves = 100'000;
  Position position = puzzle.start;
  Route route{gapOf(position)};
  for (const std::string_view word : split(text, "-")) {
    const int cell = parseNumber(trimmed(word)), move = static_cast<int>(route.size());
    if (!puzzle.board.allows(position, cell))
      return fail(Error("bad-option", "illegal-path").with("move", move).with("value", word));
    if (move > kMaxMoves) return fail({"bad-option", "path-too-long"});
    route.push_back(static_cast<Cell>(cell));
    position = moved(std::move(position), route.back());
  }
  if (!matches(position, puzzle.goal)) return fail({"bad-option", "unfinished-path"});
  return route;
}

}  // namespace hopslide
