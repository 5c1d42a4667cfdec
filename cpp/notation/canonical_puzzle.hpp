#pragma once

#include <string_view>

#include "notation/parse_options.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Parses a start and an optional goal of tiles or frogs, in the forms that `write` prints: "12345678.",
/// "1 2 3/4 5 ." and "WWW*BBB". It also takes what contests write: letters in either case, 0, x or . for the
/// gap, a line for each row, a square as a flat list, and any amount of white space. All else is an error.
Result<Puzzle> parseCanonicalPuzzle(std::string_view text, const ParseOptions& options);

}  // namespace hopslide
