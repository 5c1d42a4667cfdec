#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "notation/parsed_boards.hpp"

namespace hopslide {

/// Whether each puzzle in a list is one board (a start) or two (a start and a goal).
enum class Grouping : std::uint8_t { Start, Pair };

/// The boards of one puzzle.
struct Case {
  const ParsedBoard* start;
  const ParsedBoard* goal;  ///< Null if the text gives no goal.
};

/// The options that affect how boards are grouped into puzzles.
struct GroupingOptions {
  std::optional<Grouping> each;
  bool hasGoal = false;
  /// Whether two unlabelled boards are one puzzle even when `hasGoal` is set.
  bool keepsPair = true;
};

/// Groups boards into puzzles, and removes any sample solutions from `boards`. The cases point into
/// `boards`.
Result<std::vector<Case>> groupIntoCases(ParsedBoards& boards, GroupingOptions grouping);

}  // namespace hopslide
