#pragma once

#include <optional>
#include <string_view>

#include "notation/parser.hpp"

namespace hopslide {

/// Parses a puzzle on a custom board. Its positions are parsed strictly, with no guessing: see
/// docs/rules.md.
Result<Puzzle> parseCustomPuzzle(std::string_view bytes, std::string_view rules, const ParseOptions& options);

/// Parses a line as an arrangement of the puzzle's pieces. Returns nothing if it is not one.
std::optional<Position> parseCustomPosition(std::u32string_view line, const Puzzle& puzzle);

}  // namespace hopslide
