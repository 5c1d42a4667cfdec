#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "notation/cases.hpp"
#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// What the options add to a puzzle's text.
struct ParseOptions {
  std::string goal;  ///< A position or a goal's name; empty to take it from the text.
  std::optional<Size> size;
  std::optional<int> reach;
  std::optional<std::string> order;
  std::optional<std::string> rules;
  std::optional<Grouping> each;
  std::optional<int> chosen;  ///< Which puzzle of several, from 1.
  /// For `generate`: the text is a goal, or a goal's name, and needs no start.
  bool acceptsGoalOnly = false;
};

/// Reads a start, and perhaps a goal, in any notation: docs/notation.md has the rules.
/// An error in the goal has the detail `board`, set to "goal".
Result<Puzzle> parsePuzzle(std::string_view bytes, const ParseOptions& options = {});

/// Gives `take` each puzzle of a text in turn, up to the first bad one, whose error has its number as `case`.
/// `keepsPair` is as in `GroupingOptions`.
std::optional<Error> parsePuzzles(std::string_view bytes, const ParseOptions& options, bool keepsPair,
                                  const std::function<void(const Puzzle&)>& onPuzzle);

}  // namespace hopslide
