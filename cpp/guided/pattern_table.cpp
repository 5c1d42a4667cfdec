#include "guided/pattern_table.hpp"

#include <bit>

namespace hopslide {

PatternTable::PatternTable(const Shape& shape, const std::vector<Cell>& homes, Cell gapHome)
    : tiles_(static_cast<int>(homes.size())), columns_(shape.columns), all_((1U << shape.cells()) - 1) {
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell % columns_ != 0) notFirstColumn_ |= 1U << cell;
    if (cell % columns_ != columns_ - 1) notLastColumn_ |= 1U << cell;
  }
  for (int tile = 0; tile < tiles_; ++tile) goal_.pattern |= Pattern{homes[tile]} << (4 * tile);
  goal_.region = regionOf(gapHome, freeCells(goal_.pattern));
}

inline std::uint32_t PatternTable::around(std::uint32_t cells) const {
  return (cells << columns_) | (cells >> columns_) | ((cells & notLastColumn_) << 1) |
         ((cells & notFirstColumn_) >> 1);
}

inline std::uint32_t PatternTable::freeCells(Pattern pattern) const {
  std::uint32_t free = all_;
  for (int tile = 0; tile < tiles_; ++tile, pattern >>= 4) free ^= 1U << (pattern & 15);
  return free;
}

inline PatternTable::CellSet PatternTable::regionOf(Cell gap, std::uint32_t free) const {
  std::uint32_t region = 1U << gap;
  for (std::uint32_t before = 0; region != before;) {
    before = region;
    region |= around(region) & free;
  }
  return static_cast<CellSet>(region);
}

/// Calls `visit(pattern, gap, free)` for each move of a chosen tile into the gap's region.
inline void PatternTable::forEachMove(Place place, auto visit) const {
  const std::uint32_t free = freeCells(place.pattern);
  for (int shift = 0; shift < 4 * tiles_; shift += 4) {
    const Cell from = (place.pattern >> shift) & 15;
    for (std::uint32_t targets = around(1U << from) & place.region; targets != 0; targets &= targets - 1) {
      const Pattern to = std::countr_zero(targets);
      visit(place.pattern ^ ((from ^ to) << shift), from, free ^ (1U << from) ^ (1U << to));
    }
  }
}

inline void PatternTable::reach(Place place, int distance) {
  seen_[place.pattern] |= place.region;
  if ((distance & 2) != 0) bits_[place.pattern] |= place.region;
  queue_.push(place);
}

bool PatternTable::build(std::uint64_t budget) {
  if (bits_.empty()) {
    seen_ = {memory_, bytesFor(tiles_) / sizeof(CellSet)};
    if (seen_.empty() || !queue_.reserve(1)) return false;
    bits_ = {memory_, seen_.size()};
    if (bits_.empty()) return false;
    reach(goal_, 0);
  }
  for (; budget > 0 && !queue_.empty(); --budget) {
    if (!queue_.reserve(std::size_t{4} * tiles_)) return false;
    forEachMove(queue_.popFront(), [this](Pattern pattern, Cell gap, std::uint32_t free) {
      if (((seen_[pattern] >> gap) & 1) == 0) reach({pattern, regionOf(gap, free)}, depth_ + 1);
    });
    if (queue_.popped() == layerEnd_) {
      layerEnd_ = queue_.pushed();
      ++depth_;
    }
  }
  if (queue_.empty()) {
    seen_ = {};
    queue_ = Queue<Place>(memory_);
  }
  return true;
}

int PatternTable::distance(Pattern pattern, Cell gap) const {
  // A distance is odd exactly when the tiles' Manhattan distance is, which gives its bit 0.
  int parity = 0;
  for (int shift = 0; shift < 4 * tiles_; shift += 4) {
    for (const Pattern cell : {(pattern >> shift) & 15, (goal_.pattern >> shift) & 15}) {
      parity += static_cast<int>(cell) / columns_ + static_cast<int>(cell) % columns_;
    }
  }
  const int lowBits = ((bits_[pattern] >> gap) & 1) * 2 + parity % 2;

  int steps = 0;
  for (Place place{pattern, regionOf(gap, freeCells(pattern))};
       place.pattern != goal_.pattern || place.region != goal_.region;) {
    const bool wanted = ((lowBits - ++steps) & 2) != 0;
    forEachMove(place, [&](Pattern next, Cell nextGap, std::uint32_t free) {
      if ((((bits_[next] >> nextGap) & 1) != 0) == wanted) place = {next, regionOf(nextGap, free)};
    });
  }
  return steps;
}

}  // namespace hopslide
