#include "puzzle/ranked_pieces.hpp"

#include <algorithm>

namespace hopslide {
namespace {

/// Counts the pieces of each kind. A kind that is only in isolated cells, such as a wall, has a count of 0.
std::vector<std::uint32_t> countsOf(const Puzzle& puzzle) {
  std::vector<std::uint32_t> counts(std::ranges::max(puzzle.start) + 1);
  for (Cell cell = 0; cell < static_cast<Cell>(puzzle.start.size()); ++cell) {
    const Piece piece = puzzle.start[cell];
    if (counts[piece] == 0 && (piece == kGap || !isIsolated(puzzle, cell)))
      counts[piece] = std::ranges::count(puzzle.start, piece);
  }
  return counts;
}

}  // namespace

double Ranking::sizeFor(const Puzzle& puzzle) {
  double size = 1, placed = 0;
  for (const std::uint32_t count : countsOf(puzzle)) {
    for (std::uint32_t nth = 1; nth <= count; ++nth) size = size * ++placed / nth;
  }
  return size;
}

Ranking::Ranking(const Puzzle& puzzle) {
  const std::vector<std::uint32_t> counts = countsOf(puzzle);
  const auto kinds = static_cast<std::uint32_t>(counts.size());
  // A row's index is a mixed-radix number. Its digit for each kind of piece is how many of that kind have
  // been placed.
  std::uint32_t end = kinds;
  for (const std::uint32_t count : counts) {
    stride.push_back(count == 0 ? 0 : end);
    end *= count + 1;
  }

  smallerCounts.resize(end);
  std::vector<std::uint32_t> arrangements(end / kinds, 1);
  for (std::uint32_t row = end - kinds; row > 0;) {
    row -= kinds;
    std::uint32_t sum = 0;
    for (std::uint32_t piece = 0; piece < kinds; ++piece) {
      if (counts[piece] == 0 || row / stride[piece] % (counts[piece] + 1) == counts[piece]) continue;
      smallerCounts[row + piece] = sum;
      sum += arrangements[(row + stride[piece]) / kinds];
    }
    arrangements[row / kinds] = sum;
  }
  size = arrangements[0];
}

}  // namespace hopslide
