#include "notation/writer.hpp"

namespace hopslide {

std::string write(const Notation& notation, const Position& position) {
  std::string text;
  for (int cell = 0; cell < std::ssize(position); ++cell) {
    if (cell > 0 && cell % notation.columns == 0) {
      text += '/';
    } else if (cell > 0 && notation.isSpaced) {
      text += ' ';
    }
    text += position[cell] == kWildcard ? std::string_view("?") : notation.symbols[position[cell]];
  }
  return text;
}

std::string sizeText(const Shape& shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.columns);
}

}  // namespace hopslide
