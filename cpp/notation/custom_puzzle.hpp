#pragma once

#include <optional>
#include <string_view>

#include "notation/parser.hpp"

namespace hopslide {

/// A puzzle on a board of one's own. Its positions are read strictly, and nothing is guessed: docs/rules.md.
Result<Puzzle> parseCustomPuzzle(std::string_view bytes, std::string_view rules, const ParseOptions& options);

/// A line as an arrangement of that puzzle's pieces, if it is one.
std::optional<Position> parseCustomPosition(std::u32string_view line, const Puzzle& puzzle);

}  // namespace hopslide
