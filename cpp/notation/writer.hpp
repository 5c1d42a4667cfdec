#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// The canonical notation: "12345678.", "1 2 3/4 5 .", "WWW*BBB" or "??B/??A".
std::string write(const Notation& notation, const Position& position);

/// "2x3": rows, then columns.
std::string sizeText(const Shape& shape);

}  // namespace hopslide
