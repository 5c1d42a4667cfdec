#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "notation/boards.hpp"

namespace hopslide {

/// What makes one puzzle of a list: a board, or two.
enum class Each : std::uint8_t { Start, Pair };

/// The boards of one puzzle.
struct Case {
  const Entry* start;
  const Entry* goal;  ///< Null if it has none.
};

/// What the options say of how boards make puzzles.
struct Parting {
  std::optional<Each> each;
  bool hasGoal = false;
  bool keepsPair = true;  ///< Whether two unlabelled boards are one puzzle even so.
};

/// Parts boards into puzzles. A sample's worked path is taken out of `boards`, into which the cases point.
Result<std::vector<Case>> casesOf(Boards& boards, Parting parting);

}  // namespace hopslide
