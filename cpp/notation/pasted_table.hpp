#pragma once

#include <string_view>

#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// An adjacency table as a program in C++, Java or Python declares it, with a row for each of `cells`.
/// The declaration round it, comments, -1 as padding and an entry's repeats are skipped.
Result<Adjacency> parseTable(std::u32string_view text, int cells);

}  // namespace hopslide
