#pragma once

#include <optional>
#include <string>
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
  bool followsLabel;  ///< A known label comes before it, and not after the previous board on that one's line.
  std::optional<Error> error;
  PuzzleKind kind;
  Shape shape;
  Position position;
  std::vector<Error> notes;
};

/// How the boards in a text write the gap and the tiles. A goal that is given separately may do the same.
struct Conventions {
  /// The gap's symbol, or an empty string for a standard gap mark.
  std::optional<std::u32string> gap;
  std::optional<bool> usesLetters;
  /// The symbols for the white frog and the black frog, or an empty string if they are W and B.
  std::optional<std::u32string> frogSymbols;
};

struct ParsedBoards {
  std::vector<ParsedBoard> entries;  ///< There is always at least one.
  Conventions conventions;
  /// A number above all the boards that is not their size, its line, and how it was written.
  int header = -1, headerLine = 0;
  std::string headerText;
  int outputs = 0;           ///< How many lines say "output".
  bool isGoalFirst = false;  ///< A heading says that each goal comes before its start.
  /// The first board is also what a data frame prints above its columns: "0,1,2,3,4,5,6,7,8".
  bool beginsWithColumnNumbers = false;
};

/// What is known about a text's boards before it is parsed.
struct BoardOptions {
  std::optional<Size> size;  ///< The size that the user stated.
  std::optional<Size> hint;  ///< Only used to give a flat list of cells a shape.
  Conventions conventions;
  /// Parsing stops with an error after this many. A list may have sample solutions besides its puzzles.
  std::size_t maxBoards = std::size_t{4} * kMaxPuzzles;
};

inline Error tooManyPuzzlesError() {
  return Error("too-large", "too-many-puzzles").with("most", kMaxPuzzles);
}

}  // namespace hopslide
