#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hopslide {

/// A place on the board, counted row by row from 0. Not a byte: storing a byte may change any
/// object, so the compiler would reload a search's tables after every push.
using Cell = std::uint16_t;
/// A tile's number, or a frog's colour.
using Piece = std::uint8_t;
/// The piece in each cell.
using Position = std::vector<Piece>;
/// The cell of the gap at each step of a path. With the start, that gives every position.
using Route = std::vector<Cell>;

inline constexpr Piece kGap = 0, kWhite = 1, kBlack = 2;
inline constexpr int kMinSide = 2, kMaxSide = 10, kMaxCups = 31, kContestReach = 3;

enum class Kind : std::uint8_t { Tiles, Frogs };

struct Shape {
  Kind kind;
  int rows;
  int columns;
  int reach = 1;  ///< How many cells a piece may travel in one move.

  [[nodiscard]] int cells() const { return rows * columns; }
  bool operator==(const Shape&) const = default;
};

/// The gap swaps with the piece in `to`.
struct Move {
  Cell to;
  std::uint16_t back;  ///< The place in `moves(to)` of the move that undoes this one.
};

/// The adjacency table, which is all that a search knows of a puzzle's rules.
class Board {
 public:
  /// `order` gives the gap's directions as they are tried; a row of cups needs only L and R.
  explicit Board(Shape shape, std::string_view order = "ULRD");

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard, gnu::always_inline]] std::span<const Move> moves(Cell gap) const { return adjacent_[gap]; }
  [[nodiscard]] int mostMoves() const { return mostMoves_; }
  [[nodiscard]] bool allows(Cell gap, int to) const;

 private:
  Shape shape_;
  std::vector<std::vector<Move>> adjacent_;
  int mostMoves_ = 0;
};

struct Puzzle {
  Board board;
  Position start;
  Position goal;
  bool goalAssumed = false;
};

Cell gapOf(const Position& position);

/// `position` after the gap has swapped with the piece in `to`.
Position moved(Position position, Cell to);

}  // namespace hopslide
