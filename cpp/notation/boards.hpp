#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/labels.hpp"
#include "notation/size.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// One board of a text, or what is wrong with what was meant as one.
struct ParsedBoard {
  int line;
  std::vector<Label> labels;  ///< Of the words since the board before.
  bool isBesideWords;
  std::optional<Error> error;
  PuzzleKind kind;
  Shape shape;
  Position position;
  std::vector<Error> notes;
};

/// What the text's own boards decide for a goal that is given apart from it.
struct Conventions {
  std::optional<std::u32string> gap;  ///< Empty for a usual mark.
  std::optional<bool> usesLetters;
};

struct ParsedBoards {
  std::vector<ParsedBoard> entries;  ///< At least one.
  Conventions conventions;
  int header = -1, headerLine = 0;  ///< A number above all the boards that is not their size.
  int outputs = 0;                  ///< How many lines say "output".
};

/// The boards in a text, in the order written. `size` is what the user stated; `hint` only shapes a flat
/// list.
Result<ParsedBoards> parseBoards(std::string_view bytes, std::optional<Size> size,
                                 std::optional<Size> hint = {}, Conventions conventions = {});

}  // namespace hopslide
