#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// Writes a position in the canonical notation, such as "12345678.", "1 2 3/4 5 .", "WWW*BBB" or "??B/??A".
std::string write(const Notation& notation, const Position& position);

/// Writes a size as rows by columns, such as "2x3".
std::string sizeText(const Shape& shape);

}  // namespace hopslide
