#include "fast_idastar/pattern_database.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "fast_idastar/move_filter.hpp"

namespace hopslide {
namespace {

Cell cellOf(PatternDatabase::Pattern pattern, int tile) { return (pattern >> (4 * tile)) & 15; }

}  // namespace

PatternDatabase::PatternDatabase(const Shape& shape, const std::vector<Cell>& homes, Cell gapHome)
    : tiles_(static_cast<int>(homes.size())),
      columns_(shape.columns),
      gapHome_(gapHome),
      all_((1U << shape.cells()) - 1) {
  for (int tile = 0; tile < tiles_; ++tile) goal_ |= Pattern{homes[tile]} << (4 * tile);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell % columns_ != 0) notFirstColumn_ |= 1U << cell;
    if (cell % columns_ != columns_ - 1) notLastColumn_ |= 1U << cell;
    firstTile_[cell] = 1U << cell;
    withParity_[distanceFromHome(0, cell) % 2][cell] = all_;
    for (int direction = 0; direction < 4; ++direction) {
      const int row = cell / columns_ + kDirections[direction][0],
                column = cell % columns_ + kDirections[direction][1];
      if (row >= 0 && row < shape.rows && column >= 0 && column < columns_)
        firstTileNeighbours_[direction][cell] = 1U << (row * columns_ + column);
    }
  }
}

int PatternDatabase::distanceFromHome(int tile, int cell) const {
  const int home = cellOf(goal_, tile);
  return std::abs(cell / columns_ - home / columns_) + std::abs(cell % columns_ - home % columns_);
}

inline PatternDatabase::CellSet PatternDatabase::spread(CellSet cells) const {
  const int down = columns_ & 15;  // This tells the compiler that the shifts fit in sixteen bits.
  return cells | cells << down | cells >> down | (cells & notLastColumn_) << 1 |
         (cells & notFirstColumn_) >> 1;
}

PatternDatabase::CellSet PatternDatabase::regionOf(Pattern pattern, Cell gap) const {
  CellSet free = all_, region = 1U << gap;
  for (int tile = 0; tile < tiles_; ++tile) free ^= 1U << cellOf(pattern, tile);
  while ((spread(region) & free) != region) region = spread(region) & free;
  return region;
}

bool PatternDatabase::beginBuilding() {
  const std::size_t patterns = bytesFor(tiles_) / sizeof(CellSet);
  std::size_t rows = 1;
  for (int tile = 1; tile < tiles_; ++tile) rows *= std::popcount(all_) + 1 - tile;
  seen_ = {memory_, patterns + 2 * std::size_t{kRowSize}};
  if (seen_.empty() || !unfinished_.reserve(rows)) return false;
  bits_ = {memory_, patterns};
  if (bits_.empty()) return false;
  seen_[kRowSize + goal_] = regionOf(goal_, gapHome_);
  queueRows({0, all_, 0}, tiles_ - 1);
  return true;
}

void PatternDatabase::queueRows(Row row, int tile) {
  if (tile == 0) return unfinished_.push(row);
  for (unsigned cells = row.free; cells != 0; cells &= cells - 1) {
    const int cell = std::countr_zero(cells);
    queueRows({row.pattern | cell << (4 * tile), static_cast<CellSet>(row.free ^ (1U << cell)),
               static_cast<std::uint16_t>(row.manhattanDistance + distanceFromHome(tile, cell))},
              tile - 1);
  }
}

/// A tile can have come from a neighbouring cell if the gap was in the cell that the tile is now in.
inline PatternDatabase::CellSets PatternDatabase::gapsAfterMove(Row row) const {
  CellSets gaps{};
  const CellSet* const seen = &seen_[kRowSize];
  const auto addMoves = [&](const CellSet* before, auto cellOfTile, auto cameFrom) {
#pragma omp simd
    for (int at = 0; at < kRowSize; ++at) gaps[at] |= (before[at] & cellOfTile(at)) != 0 ? cameFrom(at) : 0;
  };
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    addMoves(
        seen + row.pattern + (kDirections[direction][0] * columns_ + kDirections[direction][1]),
        [&](int at) { return firstTile_[at]; }, [&](int at) { return firstTileNeighbours_[direction][at]; });
  }
  for (int tile = 1; tile < tiles_; ++tile) {
    const Cell cell = cellOf(row.pattern, tile);
    for (unsigned cells = spread(1U << cell) & row.free; cells != 0; cells &= cells - 1) {
      const int from = std::countr_zero(cells);
      addMoves(
          seen + (row.pattern ^ ((cell ^ from) << (4 * tile))), [&](int) { return CellSet(1U << cell); },
          [&](int) { return CellSet(1U << from); });
    }
  }
  return gaps;
}

inline bool PatternDatabase::visit(Row row) {
  if (row.manhattanDistance > depth_) return false;
  CellSet *const seen = &seen_[kRowSize + row.pattern], *const bits = &bits_[row.pattern];
  // A distance has the parity of the Manhattan distance. So this layer writes only to patterns that it does
  // not read, and needs no copy of the table.
  const CellSets& isInLayer = withParity_[(depth_ + row.manhattanDistance) % 2];
  CellSets regions = gapsAfterMove(row), free;
#pragma omp simd
  for (int at = 0; at < kRowSize; ++at) {
    free[at] = (row.free & firstTile_[at]) != 0 ? row.free ^ firstTile_[at] : 0;
    regions[at] &= isInLayer[at] & ~seen[at];
  }
  for (CellSet growth = 1; growth != 0;) {
    growth = 0;
#pragma omp simd reduction(| : growth)
    for (int at = 0; at < kRowSize; ++at) {
      const CellSet region = spread(spread(regions[at]) & free[at]) & free[at];
      growth |= region ^ regions[at];
      regions[at] = region;
    }
  }
  const CellSet bitOne = (depth_ & 2) != 0 ? all_ : 0;
  CellSet unseen = 0;
#pragma omp simd reduction(| : unseen)
  for (int at = 0; at < kRowSize; ++at) {
    bits[at] |= regions[at] & bitOne;
    seen[at] |= regions[at];
    unseen |= free[at] ^ seen[at];
  }
  return unseen == 0;
}

/// Every position is reached in the end, because at least two of the tiles are not chosen and so look alike.
bool PatternDatabase::build(std::uint64_t budget) {
  if (bits_.empty() && !beginBuilding()) return false;
  for (; budget > 0 && !unfinished_.empty(); --budget) {
    if (unfinished_.popped() == layerEnd_) {
      layerEnd_ = unfinished_.pushed();
      ++depth_;
    }
    const Row row = unfinished_.popFront();
    unfinished_.pushIf(!visit(row), row);
  }
  if (unfinished_.empty()) {
    seen_ = {};
    unfinished_ = Queue<Row>(memory_);
  }
  return true;
}

int PatternDatabase::distance(Pattern pattern, Cell gap) const {
  // The distance has the same parity as the tiles' Manhattan distance, which gives its bit 0.
  int manhattanDistance = 0;
  for (int tile = 0; tile < tiles_; ++tile)
    manhattanDistance += distanceFromHome(tile, cellOf(pattern, tile));
  const int lowBits = ((bits_[pattern] >> gap) & 1) * 2 + manhattanDistance % 2;

  for (int steps = 0;; ++steps) {
    const Pattern current = pattern;
    const CellSet region = regionOf(current, gap);
    if (current == goal_ && ((region >> gapHome_) & 1) != 0) return steps;
    const bool wanted = ((lowBits - steps - 1) & 2) != 0;
    for (int tile = 0; tile < tiles_; ++tile) {
      const Cell from = cellOf(current, tile);
      for (unsigned cells = spread(1U << from) & region; cells != 0; cells &= cells - 1) {
        const Pattern next = current ^ ((from ^ std::countr_zero(cells)) << (4 * tile));
        if ((((bits_[next] >> from) & 1) != 0) != wanted) continue;
        pattern = next;
        gap = from;
      }
    }
  }
}

}  // namespace hopslide
