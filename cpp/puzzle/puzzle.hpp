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
enum class PuzzleKind : std::uint8_t { Tiles, Frogs, Custom };

/// A wall is a piece in a cell that the table leaves out.
inline constexpr std::string_view kWallSymbol = "#";

struct Notation {
  PuzzleKind kind;
  std::vector<std::string> symbols;  ///< For each piece, the gap first.
  int columns;                       ///< A "/" follows this many cells.
  bool isSpaced;
  std::string_view rule;  ///< On a board of one's own: "ring", "knight", "edges", "table" and so on.

  static Notation tiles(const Shape& shape);
  static Notation frogs();
};

/// What there is to say of the text that a puzzle was read from.
struct SourceInfo {
  std::vector<Error> notes;  ///< What was assumed or left out. A note's `code` is its public reason.
  int line = 1;
  int puzzles = 1;  ///< How many the text holds.
};

struct Puzzle {
  Board board;
  Notation notation;
  Position start;
  Position goal;  ///< It may leave cells open, as `kWildcard`.
  bool goalAssumed = false;
  SourceInfo source;
};

bool hasWildcards(const Position& goal);
bool matches(const Position& position, const Position& goal);

/// Beyond this many matches of an open goal, no search begins from all of them.
inline constexpr std::size_t kMaxGoalPositions = 50'000;

/// The positions that match the goal, in order, up to `most` of them. Open cells take the start's
/// pieces that the goal does not place; a piece that no move can reach stays where it is.
std::vector<Position> goalPositions(const Puzzle& puzzle, std::size_t limit);

/// All of them, unless there are more than `kMaxGoalPositions`; then none.
std::vector<Position> allGoalPositions(const Puzzle& puzzle);

/// Whether no move ever takes the gap to this cell, or from it.
bool isIsolated(const Puzzle& puzzle, Cell cell);

// The properties that have fast paths. The contest's puzzles have them, and so may a board of one's own.

/// A rectangle of distinct pieces that slide one cell, with a whole goal.
bool isTileGrid(const Puzzle& puzzle);
/// At most two kinds of piece, with a whole goal.
bool hasTwoColours(const Puzzle& puzzle);
/// Those in one row, free to hop either way.
bool isRowOfTwoColours(const Puzzle& puzzle);

}  // namespace hopslide
