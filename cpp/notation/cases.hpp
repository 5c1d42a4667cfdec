#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "notation/boards.hpp"

namespace hopslide {

/// What makes one puzzle of a list: a board, or two.
enum class Grouping : std::uint8_t { Start, Pair };

/// The boards of one puzzle.
struct Case {
  const ParsedBoard* start;
  const ParsedBoard* goal;  ///< Null if it has none.
};

/// What the options say of how boards make puzzles.
struct GroupingOptions {
  std::optional<Grouping> each;
  bool hasGoal = false;
  bool keepsPair = true;  ///< Whether two unlabelled boards are one puzzle even so.
};

/// Parts boards into puzzles. A sample's worked path is taken out of `boards`, into which the cases point.
Result<std::vector<Case>> groupIntoCases(ParsedBoards& boards, GroupingOptions grouping);

}  // namespace hopslide
