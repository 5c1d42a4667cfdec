#pragma once

#include <string_view>

#include "notation/parse_options.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Parses a start and an optional goal: on a custom board if there are `rules`, and otherwise as tiles or
/// frogs. An error in the goal has the detail `board` set to "goal".
Result<Puzzle> parsePuzzle(std::string_view text, const ParseOptions& options = {});

}  // namespace hopslide
