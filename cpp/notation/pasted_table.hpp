#pragma once

#include <string_view>

#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// Parses an adjacency table as a C++, Java or Python program declares it, with one row for each of
/// `cells`. It ignores the surrounding declaration, comments, -1 used as padding, and repeated entries.
Result<Adjacency> parseTable(std::u32string_view text, int cells);

}  // namespace hopslide
