#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hopslide {

/// A place on the board, counted row by row from 0. Not a byte: storing a byte may change any
/// object, so the compiler would reload a search's tables after every push.
using Cell = std::uint16_t;
/// A kind of piece, such as a tile's number or a frog's colour.
using Piece = std::uint8_t;
/// The piece in each cell.
using Position = std::vector<Piece>;
/// The cell of the gap at each step of a path. With the start, that gives every position.
using Route = std::vector<Cell>;
/// For each cell of the gap, the cells whose piece may move into it, in the order they are tried.
using Adjacency = std::vector<std::vector<Cell>>;

inline constexpr Piece kGap = 0, kWhite = 1, kBlack = 2;
/// In a goal: any piece, or the gap.
inline constexpr Piece kWildcard = 255;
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
  std::uint16_t back;  ///< Which of the ways into `to` this is: see `Board::cameFrom`.
};

/// A kind of piece that only goes to later cells, or only to earlier ones.
struct OneWayPiece {
  Piece piece;
  bool goesToHigherCells;
};

/// How the cells lie: in the rows and columns of the shape, round a ring, or as suits the table.
enum class Geometry : std::uint8_t { Grid, Ring, Free };

/// The adjacency table and the one-way pieces, which are all that a search knows of a puzzle's rules.
class Board {
 public:
  /// A lattice: pieces move along rows and columns. `order` gives the gap's directions as they are tried.
  explicit Board(Shape shape, std::string_view order = "ULRD");
  Board(Shape shape, const Adjacency& table, std::vector<OneWayPiece> oneWay = {},
        Geometry geometry = Geometry::Grid);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Geometry geometry() const { return geometry_; }

  [[nodiscard]] std::span<const Move> moves(Cell gap) const { return forward_[gap]; }
  /// Where the gap was before a move that brought it to `gap`.
  [[nodiscard]] Cell cameFrom(Cell gap, int back) const { return backward_[gap][back].to; }
  [[nodiscard]] int maxDegree() const { return maxDegree_; }
  /// Whether the table has that move.
  [[nodiscard]] bool hasMove(Cell gap, int to) const;

  [[nodiscard]] std::span<const OneWayPiece> oneWay() const { return oneWay_; }
  /// Whether a piece may make a move that the table has.
  [[nodiscard]] bool allowsDirection(Piece piece, Cell from, Cell into) const;
  /// Whether the piece in `cell` may move into the gap.
  [[nodiscard]] bool allows(const Position& position, int cell) const;

  /// Whether the moves are just those along the rows and columns of its shape, for every piece.
  [[nodiscard]] bool isLattice() const { return isLattice_; }
  /// Whether every move can be undone.
  [[nodiscard]] bool isReversible() const;
  /// The board whose moves undo this one's, for a search that begins at the goal.
  [[nodiscard]] Board reversed() const;

 private:
  Shape shape_;
  std::vector<std::vector<Move>> forward_, backward_;
  std::vector<OneWayPiece> oneWay_;
  Geometry geometry_;
  int maxDegree_ = 0;
  bool isLattice_;
};

/// The table in which a cell is joined to those for which `isMove(down, across)`, the distances to
/// them, holds. With `wraps`, the ends of each row and column are joined.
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

/// The moves along rows and columns, each cell's in rising order.
Adjacency rowColumnTable(const Shape& shape, bool wraps = false);

/// The board's table as one piece may use it. The gap has no one way, so it gives the whole table.
Adjacency tableFor(const Board& board, Piece piece);

Cell gapOf(const Position& position);

/// `position` after the gap has swapped with the piece in `to`.
Position moved(Position position, Cell to);

/// `start` after that many moves of a route.
Position positionAt(Position start, const Route& route, int step);

}  // namespace hopslide
