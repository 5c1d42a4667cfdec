#include "reference.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <queue>

#include "notation/writer.hpp"

namespace hopslide::reference {
namespace {

bool isWithinReach(const Shape& shape, int from, int to) {
  const int rows = std::abs(from / shape.columns - to / shape.columns);
  const int columns = std::abs(from % shape.columns - to % shape.columns);
  return to < shape.cells() && from != to && rows + columns <= shape.reach;
}

/// The board's pieces in ascending order. `whites` matters only to frogs.
Position sortedPieces(const Shape& shape, int whites) {
  Position pieces(shape.cells(), kBlack);
  if (!isRow(shape)) {
    std::iota(pieces.begin(), pieces.end(), kGap);
  } else {
    pieces[0] = kGap;
    std::fill_n(pieces.begin() + 1, whites, kWhite);
  }
  return pieces;
}

Notation notationOf(const Shape& shape) { return isRow(shape) ? Notation::frogs() : Notation::tiles(shape); }

}  // namespace

Puzzle puzzleOn(const Board& board, Position start, Position goal) {
  return {board, notationOf(board.shape()), std::move(start), std::move(goal)};
}

std::string write(const Shape& shape, const Position& position) {
  return hopslide::write(notationOf(shape), position);
}

Position sortedPosition(const Shape& shape) {
  Position position = sortedPieces(shape, shape.cells() / 2);
  std::rotate(position.begin(), position.begin() + 1,
              isRow(shape) ? position.begin() + shape.cells() / 2 + 1 : position.end());
  return position;
}

std::vector<Position> neighbours(const Shape& shape, const Position& position) {
  std::vector<Position> found;
  const Cell gap = gapOf(position);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (!isWithinReach(shape, gap, cell)) continue;
    Position& next = found.emplace_back(position);
    std::swap(next[gap], next[cell]);
  }
  return found;
}

std::map<Position, int> distancesFrom(const Shape& shape, const Position& origin) {
  std::map<Position, int> distances{{origin, 0}};
  std::queue<std::map<Position, int>::const_iterator> waiting;
  for (waiting.emplace(distances.begin()); !waiting.empty(); waiting.pop()) {
    const auto& [position, distance] = *waiting.front();
    for (Position& next : neighbours(shape, position)) {
      const auto [entry, isNew] = distances.try_emplace(std::move(next), distance + 1);
      if (isNew) waiting.emplace(entry);
    }
  }
  return distances;
}

bool isPath(const Puzzle& puzzle, const Route& route) {
  if (route.empty() || route.front() != gapOf(puzzle.start)) return false;
  Position position = puzzle.start;
  for (std::size_t step = 1; step < route.size(); ++step) {
    if (!isWithinReach(puzzle.board.shape(), route[step - 1], route[step])) return false;
    std::swap(position[route[step - 1]], position[route[step]]);
  }
  return position == puzzle.goal;
}

std::vector<Position> everyPosition(const Shape& shape) {
  std::vector<Position> positions;
  const int mixes = isRow(shape) ? shape.cells() : 1;
  for (int whites = 0; whites < mixes; ++whites) {
    Position position = sortedPieces(shape, whites);
    do positions.push_back(position);
    while (std::ranges::next_permutation(position).found);
  }
  return positions;
}

Position randomPosition(const Shape& shape, Random& random) {
  return shuffled(sortedPieces(shape, static_cast<int>(random.below(shape.cells()))), random);
}

Position shuffled(Position position, Random& random) {
  for (std::size_t cell = 1; cell < position.size(); ++cell) {
    std::swap(position[cell], position[random.below(cell + 1)]);
  }
  return position;
}

Position afterRandomMoves(const Shape& shape, Position position, int moves, Random& random) {
  for (; moves > 0; --moves) {
    const std::vector<Position> choices = neighbours(shape, position);
    position = choices[random.below(choices.size())];
  }
  return position;
}

std::string describe(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  return write(shape, puzzle.start) + " -> " + write(shape, puzzle.goal) + ", reach " +
         std::to_string(shape.reach);
}

}  // namespace hopslide::reference
