#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// An adjacency table, or a list of edges written as "0-1 1-2".
using PastedGraph = std::variant<Adjacency, std::string>;

/// Parses an adjacency table as a C++, Java or Python program declares or prints it, with one row for each
/// of `cells`. It ignores the surrounding declaration, comments, -1 used as padding, and repeated entries.
/// If the rows are not a valid table but are all pairs, they are edges.
Result<PastedGraph> parsePastedGraph(std::string_view text, int cells);

}  // namespace hopslide
