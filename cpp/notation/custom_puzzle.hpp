#pragma once

#include <string_view>

#include "notation/parse_options.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Parses a puzzle on a custom board, from valid UTF-8. docs/rules.md describes its positions.
Result<Puzzle> parseCustomPuzzle(std::string_view text, std::string_view rules, const ParseOptions& options);

}  // namespace hopslide
