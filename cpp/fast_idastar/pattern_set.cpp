#include "fast_idastar/pattern_set.hpp"

#include <algorithm>
#include <string>

namespace hopslide {
namespace {

/// Returns a letter for each cell that names its group. The caller ignores the gap's home. Grids other than
/// the 4×4 are divided into strips.
std::string groupsFor(const Shape& shape, Cell gapHome, DatabaseSize size) {
  // Compact groups capture the most interactions between tiles. These suit each of the four cells that a
  // view can put the gap's home in. A poor choice expands up to six times as many positions.
  if (shape.rows == 4 && shape.columns == 4)
    return size == DatabaseSize::Small ? "bbaabbaabccabccc" : "bbaabbaabbaabccc";
  const int tiles = shape.cells() - 1,
            perGroup = std::min(size == DatabaseSize::Small ? 5 : 6, (tiles - 1) / 2);
  std::string groups(shape.cells(), '.');
  for (int nth = 0, tile = 0; nth < shape.cells(); ++nth) {
    const int cell = shape.rows > shape.columns ? nth : nth % shape.rows * shape.columns + nth / shape.rows;
    if (cell != gapHome) groups[cell] = static_cast<char>('a' + tile++ / perGroup);
  }
  return groups;
}

/// Maps a cell of the board to its cell in a view. The first view reflects the board so that the gap's home
/// is in the top left quarter, on or above the diagonal. The second view transposes the first if the grid
/// is square, and otherwise rotates it by 180 degrees.
Cell viewCell(int cell, int view, const Shape& shape, Cell gapHome) {
  const int lastRow = shape.rows - 1, lastColumn = shape.columns - 1;
  const auto flipped = [&](int at) {
    const int row = at / shape.columns, column = at % shape.columns;
    return std::pair(2 * (gapHome / shape.columns) > lastRow ? lastRow - row : row,
                     2 * (gapHome % shape.columns) > lastColumn ? lastColumn - column : column);
  };
  const auto [row, column] = flipped(cell);
  if (shape.rows != shape.columns)
    return view == 0 ? row * shape.columns + column : shape.cells() - 1 - (row * shape.columns + column);
  const bool isBelowDiagonal = flipped(gapHome).first > flipped(gapHome).second;
  return isBelowDiagonal == (view == 0) ? column * shape.columns + row : row * shape.columns + column;
}

}  // namespace

PatternSet::PatternSet(const Puzzle& puzzle, DatabaseSize size, DatabaseCache& cache) {
  const Shape& shape = puzzle.board.shape();
  for (int nth = 0; nth < kViews; ++nth) {
    View& view = views[nth];
    for (int cell = 0; cell < shape.cells(); ++cell)
      view.cellOf[cell] = viewCell(cell, nth, shape, gapOf(puzzle.goal));
    const Cell gapHome = view.cellOf[gapOf(puzzle.goal)];
    const std::string groups = groupsFor(shape, gapHome, size);
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (cell != gapHome) view.groups[groups[cell] - 'a'].homes.push_back(cell);
    }
    for (Group& group : view.groups) group.database = cache.databaseFor(shape, group.homes, gapHome);
  }
}

bool PatternSet::isBuilt() const {
  const auto isReady = [](const Group& group) { return group.database->isBuilt(); };
  return std::ranges::all_of(views,
                             [&](const View& view) { return std::ranges::all_of(view.groups, isReady); });
}

bool PatternSet::build(std::uint64_t budget) const {
  for (const View& view : views) {
    for (const Group& group : view.groups) {
      if (!group.database->isBuilt()) return group.database->build(budget);
    }
  }
  return true;
}

std::uint64_t PatternSet::bytes(bool withBuilding) const {
  std::uint64_t total = 0, largest = 0;
  for (int nth = 0; nth < kGroups; ++nth) {
    const Group &one = views[0].groups[nth], &other = views[1].groups[nth];
    const std::uint64_t bytes = PatternDatabase::bytesFor(one.homes.size());
    total += bytes + (other.database == one.database ? 0 : PatternDatabase::bytesFor(other.homes.size()));
    largest = std::max(largest, bytes);
  }
  // Building a database needs a second array of the same size, and a queue of rows that is no larger.
  return total + (withBuilding ? 2 * largest : 0);
}

}  // namespace hopslide
