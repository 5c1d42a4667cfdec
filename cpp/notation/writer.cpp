#include "notation/writer.hpp"

namespace hopslide {

std::string write(const Spelling& spelling, const Position& position) {
  std::string text;
  for (int cell = 0; cell < std::ssize(position); ++cell) {
    if (cell > 0 && cell % spelling.columns == 0) {
      text += '/';
    } else if (cell > 0 && spelling.isSpaced) {
      text += ' ';
    }
    text += position[cell] == kAny ? std::string_view("?") : spelling.symbols[position[cell]];
  }
  return text;
}

std::string sizeText(const Shape& shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.columns);
}

}  // namespace hopslide
