// A second implementation of the rules, without the adjacency table, so that the tests do not share its
// bugs.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/random.hpp"

namespace hopslide::reference {

constexpr Shape tiles(int rows, int columns) { return {rows, columns}; }
constexpr Shape frogs(int cups, int reach = kContestReach) { return {1, cups, reach}; }

constexpr bool isRow(const Shape& shape) { return shape.rows == 1; }

/// Makes a puzzle of tiles, or of frogs if the board is one row.
Puzzle puzzleOn(const Board& board, Position start, Position goal = {});
std::string write(const Shape& shape, const Position& position);

/// Tiles in order, or white frogs facing black ones across the empty cup.
Position sortedPosition(const Shape& shape);

/// The positions that are one move away.
std::vector<Position> neighbours(const Shape& shape, const Position& position);

/// The fewest moves to every position that can be reached.
std::map<Position, int> distancesFrom(const Shape& shape, const Position& origin);

/// Whether `route` leads from the start to the goal by legal moves.
bool isPath(const Puzzle& puzzle, const Route& route);

/// Every position of a board, with frogs in every mix of colours.
std::vector<Position> everyPosition(const Shape& shape);

Position randomPosition(const Shape& shape, Random& random);
Position shuffled(Position position, Random& random);
Position afterRandomMoves(const Shape& shape, Position position, int moves, Random& random);

/// Describes a puzzle for the message of a failing test.
std::string describe(const Puzzle& puzzle);

/// Returns the answer of the programs in textbook/, which handle 3×3 tiles and frogs with the contest's
/// reach.
int textbookMoves(const Puzzle& puzzle);

}  // namespace hopslide::reference
