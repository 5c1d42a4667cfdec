#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "notation/cases.hpp"
#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// The options that affect how a puzzle's text is parsed.
struct ParseOptions {
  /// A position or the name of a goal. If it is empty, the goal comes from the text.
  std::string goal;
  std::optional<Size> size;
  std::optional<int> reach;
  std::optional<std::string> order;
  std::optional<std::string> rules;
  std::optional<Grouping> each;
  std::optional<int> chosen;  ///< Which of several puzzles to use, counted from 1.
  /// Set for `generate`, where the text is a goal or a goal's name and needs no start.
  bool acceptsGoalOnly = false;
  /// Makes `goal` apply only to a puzzle that has no goal in the text.
  bool prefersWrittenGoal = false;
};

/// Parses a start and an optional goal from UTF-8, in any notation. docs/notation.md gives the rules. An
/// error in the goal has the detail `board` set to "goal".
Result<Puzzle> parsePuzzle(std::string_view bytes, const ParseOptions& options = {});

/// Calls `onPuzzle` with each puzzle in a text, and stops at the first invalid one. The error for that
/// puzzle has its number in the detail `case`. For `keepsPair`, see `GroupingOptions`.
std::optional<Error> parsePuzzles(std::string_view bytes, const ParseOptions& options, bool keepsPair,
                                  const std::function<void(const Puzzle&)>& onPuzzle);

/// Calls `onRow` with the number and the puzzle of each row of a table, valid or not. It does nothing if the
/// text is not a table.
void parseTableRows(std::string_view bytes, const ParseOptions& options,
                    const std::function<void(int row, const Result<Puzzle>&)>& onRow);

}  // namespace hopslide
