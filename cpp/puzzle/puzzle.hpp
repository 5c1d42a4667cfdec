#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// Which notation a puzzle came in. It decides how the puzzle is written, worded, edited and drawn, and
/// nothing of how it is searched.
enum class Kind : std::uint8_t { Tiles, Frogs, Own };

/// A wall is a piece in a cell that the table leaves out.
inline constexpr std::string_view kWallSymbol = "#";

struct Spelling {
  Kind kind;
  std::vector<std::string> symbols;  ///< For each piece, the gap first.
  int columns;                       ///< A "/" follows this many cells.
  bool isSpaced;
  std::string_view rule;  ///< On a board of one's own: "ring", "knight", "edges", "table" and so on.

  static Spelling tiles(const Shape& shape);
  static Spelling frogs();
};

/// What there is to say of the text that a puzzle was read from.
struct Source {
  std::vector<Error> notes;  ///< What was assumed or left out. A note's `code` is its public reason.
  int line = 1;
  int puzzles = 1;  ///< How many the text holds.
};

struct Puzzle {
  Board board;
  Spelling spelling;
  Position start;
  Position goal;  ///< It may leave cells open, as `kAny`.
  bool goalAssumed = false;
  Source source;
};

bool isOpen(const Position& goal);
bool matches(const Position& position, const Position& goal);

/// Beyond this many matches of an open goal, no search begins from all of them.
inline constexpr std::size_t kMostMatches = 50'000;

/// The positions that match the goal, in order, up to `most` of them. Open cells take the start's
/// pieces that the goal does not place; a piece that no move can reach stays where it is.
std::vector<Position> matchesOf(const Puzzle& puzzle, std::size_t most);

/// All of them, unless there are more than `kMostMatches`; then none.
std::vector<Position> everyMatch(const Puzzle& puzzle);

/// Whether no move ever takes the gap to this cell, or from it.
bool isFixed(const Puzzle& puzzle, Cell cell);

// The properties that have fast paths. The contest's puzzles have them, and so may a board of one's own.

/// A rectangle of distinct pieces that slide one cell, with a whole goal.
bool isFrame(const Puzzle& puzzle);
/// At most two kinds of piece, with a whole goal.
bool hasTwoColours(const Puzzle& puzzle);
/// Those in one row, free to hop either way.
bool isRowOfTwoColours(const Puzzle& puzzle);

}  // namespace hopslide
