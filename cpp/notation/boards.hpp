#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/labels.hpp"
#include "notation/size.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// One board from a text, or the error in something that was meant as a board.
struct ParsedBoard {
  int line;
  std::vector<Label> labels;  ///< The labels of the words since the previous board.
  bool isBesideWords;
  std::optional<Error> error;
  PuzzleKind kind;
  Shape shape;
  Position position;
  std::vector<Error> notes;
};

/// How the boards in a text write the gap and the tiles. A goal that is given separately must do the same.
struct Conventions {
  /// The gap's symbol, or an empty string for a standard gap mark.
  std::optional<std::u32string> gap;
  std::optional<bool> usesLetters;
};

struct ParsedBoards {
  std::vector<ParsedBoard> entries;  ///< There is always at least one.
  Conventions conventions;
  /// A number above all the boards that is not their size, and its line.
  int header = -1, headerLine = 0;
  int outputs = 0;  ///< How many lines say "output".
};

/// Returns the boards in a text, in order. `size` is the size that the user stated. `hint` is only used to
/// give a flat list of cells a shape.
Result<ParsedBoards> parseBoards(std::string_view bytes, std::optional<Size> size,
                                 std::optional<Size> hint = {}, Conventions conventions = {});

}  // namespace hopslide
