#include "notation/boards.hpp"

#include <utility>

#include "notation/frog_symbols.hpp"
#include "notation/lenient.hpp"
#include "notation/strict.hpp"
#include "puzzle/goals.hpp"

namespace hopslide {

Result<ParsedBoards> parseBoards(std::string_view bytes, const BoardOptions& options) {
  if (std::optional<Result<ParsedBoards>> boards = parseStrictly(bytes, options)) return std::move(*boards);
  const std::u32string symbols =
      options.conventions.frogSymbols ? *options.conventions.frogSymbols : findFrogSymbols(bytes);
  Result<ParsedBoards> boards =
      symbols.empty() ? parseLeniently(bytes, options) : parseWithFrogSymbols(bytes, symbols, options);
  if (boards) boards->conventions.frogSymbols = symbols;
  return boards;
}

ParsedBoard parseOneBoard(std::string_view bytes, BoardOptions& options) {
  if (isLongerThan(bytes, kMaxTextBytes)) return {.error = Error("too-large", "too-much-text")};
  Result<ParsedBoards> boards = parseBoards(bytes, options);
  if (!boards) return {.error = boards.error()};
  options.conventions = boards->conventions;
  if (boards->entries.size() > 1 && !boards->entries[0].error)
    return {.error = Error("bad-shape", "second-board").with("line", boards->entries[1].line)};
  return std::move(boards->entries[0]);
}

ParsedBoard parseGoal(std::string_view bytes, const ParsedBoard& start, BoardOptions options) {
  const std::string name = lowerTrimmed(bytes);
  if (auto named = namedGoal(name, start.kind, start.shape, start.position))
    return {.kind = start.kind, .shape = start.shape, .position = std::move(*named)};
  options.hint = Size{start.shape.rows, start.shape.columns};
  ParsedBoard goal = parseOneBoard(bytes, options);
  if (goal.error && goal.error->code == "bad-symbol" && goal.error->reason != "other-symbols" &&
      name.find_first_of("0123456789*") == std::string::npos) {
    std::string names;
    for (std::string_view known : goalNames(start.kind))
      names.append(names.empty() ? "" : ", ").append(known);
    goal.error = Error("bad-option", "unknown-goal").with("value", bytes).with("names", names);
  }
  return goal;
}

}  // namespace hopslide
