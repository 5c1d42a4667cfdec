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

/// The kind of notation that a puzzle was written in. It determines how the puzzle is written, described,
/// edited and drawn.
enum class PuzzleKind : std::uint8_t { Tiles, Frogs, Custom };

/// A wall is a piece in a cell that has no moves in the adjacency table.
inline constexpr std::string_view kWallSymbol = "#";

/// How a puzzle's positions are written as text.
struct Notation {
  PuzzleKind kind;
  std::vector<std::string> symbols;  ///< The symbol of each piece, starting with the gap.
  int columns;                       ///< A "/" is written after every this many cells.
  bool isSpaced;                     ///< Whether spaces are written between the cells.
  /// For a custom board, the name of its rule, such as "ring", "knight", "edges" or "table".
  std::string_view rule;

  static Notation tiles(const Shape& shape);
  static Notation frogs();
};

struct Puzzle {
  Board board;
  Notation notation;
  Position start;
  Position goal;             ///< It may contain `kWildcard`.
  bool goalAssumed = false;  ///< No goal was given, so this is the default one.
  /// What was assumed or ignored. A note's `code` is the reason that the public API reports.
  std::vector<Error> notes;
};

bool hasWildcards(const Position& goal);
bool matches(const Position& position, const Position& goal);

/// If more positions than this match a goal with wildcards, no search starts from the goal.
inline constexpr std::size_t kMaxGoalPositions = 50'000;

/// Returns up to `limit` positions that match the goal, in lexicographic order. Wildcard cells are filled
/// with the start's pieces that the goal does not place. A piece in an isolated cell stays where it is.
std::vector<Position> goalPositions(const Puzzle& puzzle, std::size_t limit);

/// Returns all the positions that match the goal, or none if there are more than `kMaxGoalPositions`.
std::vector<Position> allGoalPositions(const Puzzle& puzzle);

/// Whether no move takes the gap to or from this cell.
bool isIsolated(const Puzzle& puzzle, Cell cell);

// Puzzles with the following properties have faster code paths. The contest's puzzles have them, and custom
// boards may too.

/// Whether this is the classic sliding puzzle: a rectangle of distinct tiles that move one cell, with no
/// wildcards in the goal.
bool isTileGrid(const Puzzle& puzzle);
/// Whether there are at most two kinds of piece, and no wildcards in the goal.
bool hasTwoColours(const Puzzle& puzzle);
/// Whether, in addition, the board is a single row on which pieces may hop either way.
bool isRowOfTwoColours(const Puzzle& puzzle);

}  // namespace hopslide
