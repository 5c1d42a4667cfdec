#include "notation/writer.hpp"

namespace hopslide {

std::string write(const Shape& shape, const Position& position) {
  std::string text;
  if (shape.kind == Kind::Frogs) {
    for (Piece piece : position) text += "*WB"[piece];
    return text;
  }
  const bool isContestFrame = shape.rows == 3 && shape.columns == 3;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell > 0 && !isContestFrame) text += cell % shape.columns == 0 ? '/' : ' ';
    text += position[cell] == kGap ? "." : std::to_string(position[cell]);
  }
  return text;
}

std::string writePath(const Shape& shape, Position start, const Route& route) {
  std::string path;
  for (Cell gap : route) {
    start = moved(std::move(start), gap);
    path.append(path.empty() ? "" : "\n").append(write(shape, start));
  }
  return path;
}

std::string sizeText(const Shape& shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.columns);
}

}  // namespace hopslide
