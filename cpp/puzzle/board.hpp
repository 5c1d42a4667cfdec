#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hopslide {

/// A place on the board, counted row by row from 0. It is not a byte, because a store to a byte may alias
/// any object, and the compiler would then reload a search's tables after every push.
using Cell = std::uint16_t;
/// A kind of piece, such as a tile's number or a frog's colour.
using Piece = std::uint8_t;
/// The piece in each cell.
using Position = std::vector<Piece>;
/// The cell of the gap at each step of a path. Together with the start, this determines every position.
using Route = std::vector<Cell>;
/// The adjacency table. For each cell that the gap can be in, it lists the cells whose piece may move into
/// the gap, in the order they are tried.
using Adjacency = std::vector<std::vector<Cell>>;

inline constexpr Piece kGap = 0, kWhite = 1, kBlack = 2;
/// In a goal, this matches any piece or the gap.
inline constexpr Piece kWildcard = 255;
/// The limits on a board's size, and how many cups a frog may hop in the contest problem.
inline constexpr int kMinSide = 2, kMaxSide = 10, kMaxCells = 100, kMaxCups = 31, kContestReach = 3;

struct Shape {
  int rows;
  int columns;
  int reach = 1;  ///< How many cells a piece may travel along a row or a column in one move.

  [[nodiscard]] int cells() const { return rows * columns; }
  bool operator==(const Shape&) const = default;
};

/// The gap swaps with the piece in `to`.
struct Move {
  Cell to;
  /// The index of this move among those that bring the gap to `to`: see `Board::cameFrom`.
  std::uint16_t back;
};

/// A kind of piece that may move only to higher-numbered cells, or only to lower-numbered ones.
struct OneWayPiece {
  Piece piece;
  bool goesToHigherCells;
};

/// How the cells are arranged when drawn: in rows and columns, in a ring, or in whatever layout suits the
/// table.
enum class Geometry : std::uint8_t { Grid, Ring, Free };

/// The adjacency table and the one-way pieces, which are all that a search knows of a puzzle's rules.
class Board {
 public:
  /// Makes a lattice, on which pieces move along rows and columns. `order` lists the gap's directions in
  /// the order they are tried.
  explicit Board(Shape shape, std::string_view order = "ULRD");
  Board(Shape shape, const Adjacency& table, std::vector<OneWayPiece> oneWay = {},
        Geometry geometry = Geometry::Grid);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Geometry geometry() const { return geometry_; }

  [[nodiscard]] std::span<const Move> moves(Cell gap) const { return forward_[gap]; }
  /// Returns the cell that the gap was in before the move with that `Move::back` brought it to `gap`.
  [[nodiscard]] Cell cameFrom(Cell gap, int back) const { return backward_[gap][back].to; }
  /// Returns the largest number of moves into or out of any cell.
  [[nodiscard]] int maxDegree() const { return maxDegree_; }
  /// Whether the adjacency table lets the gap move from `gap` to `to`.
  [[nodiscard]] bool hasMove(Cell gap, int to) const;

  [[nodiscard]] std::span<const OneWayPiece> oneWay() const { return oneWay_; }
  /// Whether the one-way rules let this piece make the move. The adjacency table is not checked.
  [[nodiscard]] bool allowsDirection(Piece piece, Cell from, Cell into) const;
  /// Whether the piece in `cell` may move into the gap.
  [[nodiscard]] bool allows(const Position& position, int cell) const;

  /// Whether the moves are just those along the rows and columns of its shape, for every piece.
  [[nodiscard]] bool isLattice() const { return isLattice_; }
  /// Whether every move can be undone.
  [[nodiscard]] bool isReversible() const;
  /// Returns the board with every move reversed, for a search that begins at the goal.
  [[nodiscard]] Board reversed() const;

 private:
  Shape shape_;
  std::vector<std::vector<Move>> forward_, backward_;
  std::vector<OneWayPiece> oneWay_;
  Geometry geometry_;
  int maxDegree_ = 0;
  bool isLattice_;
};

/// Makes a table that connects two cells if `isMove(down, across)` is true for the vertical and horizontal
/// distances between them. With `wraps`, rows and columns wrap around.
Adjacency makeTable(const Shape& shape, bool wraps, auto isMove) {
  const auto distanceAlong = [wraps](int a, int b, int length) {
    const int distance = a < b ? b - a : a - b;
    return wraps && 2 * distance > length ? length - distance : distance;
  };
  const auto [rows, columns, reach] = shape;
  Adjacency table(shape.cells());
  for (int gap = 0; gap < shape.cells(); ++gap) {
    for (int to = 0; to < shape.cells(); ++to) {
      if (to != gap && isMove(distanceAlong(gap / columns, to / columns, rows),
                              distanceAlong(gap % columns, to % columns, columns)))
        table[gap].push_back(static_cast<Cell>(to));
    }
  }
  return table;
}

/// Makes the table of moves along rows and columns, with each cell's moves in ascending order.
Adjacency rowColumnTable(const Shape& shape, bool wraps = false);

/// Returns the moves that one kind of piece may make. No one-way rule applies to `kGap`, so that gives the
/// whole table.
Adjacency tableFor(const Board& board, Piece piece);

Cell gapOf(const Position& position);

/// Returns `position` after the gap has swapped with the piece in `to`.
Position moved(Position position, Cell to);

/// Returns `start` after the first `step` moves of a route.
Position positionAt(Position start, const Route& route, int step);

}  // namespace hopslide
