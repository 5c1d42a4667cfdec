#include "puzzle/board.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/insertion_sort.hpp"

namespace hopslide {
namespace {

Adjacency latticeTable(const Shape& shape, std::string_view order) {
  // On the side that is tried first, the longest hops come first, so that the moves along a row are tried
  // in one direction.
  const char farFirst = order.find('R') < order.find('L') ? 'R' : 'L';
  Adjacency table(shape.cells());
  for (int gap = 0; gap < shape.cells(); ++gap) {
    for (char direction : order) {
      const int down = int{direction == 'D'} - int{direction == 'U'};
      const int right = int{direction == 'R'} - int{direction == 'L'};
      for (int nth = 1; nth <= shape.reach; ++nth) {
        const int distance = direction == farFirst ? shape.reach + 1 - nth : nth;
        const int row = gap / shape.columns + down * distance;
        const int column = gap % shape.columns + right * distance;
        if (row >= 0 && row < shape.rows && column >= 0 && column < shape.columns)
          table[gap].push_back(static_cast<Cell>(row * shape.columns + column));
      }
    }
  }
  return table;
}

std::uint16_t indexOf(Cell cell, const std::vector<Cell>& row) {
  return static_cast<std::uint16_t>(std::ranges::find(row, cell) - row.begin());
}

/// Reverses every move. Two-way moves keep their order, so a table with only two-way moves is its own
/// reverse.
Adjacency reverseOf(const Adjacency& table) {
  Adjacency reverse(table.size());
  for (std::size_t gap = 0; gap < table.size(); ++gap) {
    for (Cell to : table[gap]) reverse[to].push_back(static_cast<Cell>(gap));
  }
  for (std::size_t gap = 0; gap < table.size(); ++gap) {
    const auto sortKey = [&](Cell from) { return indexOf(from, table[gap]) * kMaxCells + from; };
    insertionSort(reverse[gap], [&](Cell a, Cell b) { return sortKey(a) < sortKey(b); });
  }
  return reverse;
}

std::vector<std::vector<Move>> movesOf(const Adjacency& table, const Adjacency& reverse) {
  std::vector<std::vector<Move>> moves(table.size());
  for (std::size_t gap = 0; gap < table.size(); ++gap) {
    for (Cell to : table[gap]) moves[gap].push_back({to, indexOf(static_cast<Cell>(gap), reverse[to])});
  }
  return moves;
}

}  // namespace

Board::Board(Shape shape, std::string_view order) : Board(shape, latticeTable(shape, order)) {}

Board::Board(Shape shape, const Adjacency& table, std::vector<OneWayPiece> oneWay, Geometry geometry)
    : shape_(shape),
      oneWay_(std::move(oneWay)),
      geometry_(geometry),
      isLattice_(oneWay_.empty() &&
                 std::ranges::equal(table, latticeTable(shape, "ULRD"), std::ranges::is_permutation)) {
  const Adjacency reverse = reverseOf(table);
  forward_ = movesOf(table, reverse);
  backward_ = movesOf(reverse, table);
  for (std::size_t gap = 0; gap < table.size(); ++gap)
    maxDegree_ =
        std::max({maxDegree_, static_cast<int>(table[gap].size()), static_cast<int>(reverse[gap].size())});
}

bool Board::hasMove(Cell gap, int to) const {
  return std::ranges::any_of(moves(gap), [to](Move move) { return move.to == to; });
}

bool Board::allowsDirection(Piece piece, Cell from, Cell into) const {
  return std::ranges::none_of(oneWay_, [&](OneWayPiece rule) {
    return rule.piece == piece && rule.goesToHigherCells != (into > from);
  });
}

bool Board::allows(const Position& position, int cell) const {
  const Cell gap = gapOf(position);
  return hasMove(gap, cell) && allowsDirection(position[cell], static_cast<Cell>(cell), gap);
}

bool Board::isReversible() const {
  const auto areSame = [](const auto& a, const auto& b) {
    return std::ranges::equal(a, b, {}, &Move::to, &Move::to);
  };
  return oneWay_.empty() && std::ranges::equal(forward_, backward_, areSame);
}

Board Board::reversed() const {
  Board board = *this;
  std::swap(board.forward_, board.backward_);
  for (OneWayPiece& rule : board.oneWay_) rule.goesToHigherCells = !rule.goesToHigherCells;
  return board;
}

Adjacency rowColumnTable(const Shape& shape, bool wraps) {
  return makeTable(shape, wraps,
                   [&](int down, int across) { return down * across == 0 && down + across <= shape.reach; });
}

Adjacency tableFor(const Board& board, Piece piece) {
  Adjacency table(board.shape().cells());
  for (Cell gap = 0; gap < static_cast<Cell>(table.size()); ++gap) {
    for (const Move move : board.moves(gap)) {
      if (board.allowsDirection(piece, move.to, gap)) table[gap].push_back(move.to);
    }
  }
  return table;
}

Cell gapOf(const Position& position) {
  return static_cast<Cell>(std::ranges::find(position, kGap) - position.begin());
}

Position moved(Position position, Cell to) {
  std::swap(position[gapOf(position)], position[to]);
  return position;
}

Position positionAt(Position start, const Route& route, int step) {
  for (int made = 1; made <= step; ++made) start = moved(std::move(start), route[made]);
  return start;
}

}  // namespace hopslide
