#pragma once

#include <string>

#include "puzzle/board.hpp"

namespace hopslide {

/// The canonical notation: "12345678.", "1 2 3/4 5 ." or "WWW*BBB".
std::string write(const Shape& shape, const Position& position);

/// Every position of a path, one a line. One string crosses into JavaScript far faster than many.
std::string writePath(const Shape& shape, Position start, const Route& route);

/// "2x3": rows, then columns.
std::string sizeText(const Shape& shape);

}  // namespace hopslide
