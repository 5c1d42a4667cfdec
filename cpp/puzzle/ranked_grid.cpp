#include "puzzle/ranked_grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace hopslide {

RankedGrid::RankedGrid(const Shape& shape) : cells_(shape.cells()) {
  std::uint32_t weight = cells_;
  for (int high = 3; high < cells_; weight *= high++) {
    for (int low = 1; low < high; ++low) {
      rankChange_[low][high] = weight;
      rankChange_[high][low] = 0 - weight;
    }
  }
  size_ = weight;
  for (auto& changes : rankChange_) {
    for (int pair = 16; pair < 256; ++pair) changes[pair] = changes[pair % 16] + changes[pair / 16];
  }
  for (int gap = 0; gap < cells_; ++gap) {
    for (int to = 0; to < cells_; ++to) {
      const int between = std::abs(gap - to) - 1;
      if (between < 0 || between >= shape.columns) continue;
      slides_[gap][to] = {.bothCells = (std::uint64_t{1} << (4 * gap)) | (std::uint64_t{1} << (4 * to)),
                          .passedMask = (1U << (4 * between)) - 1,
                          .passedShift = static_cast<std::int16_t>(4 * (std::min(gap, to) + 1)),
                          .sign = static_cast<std::int16_t>(to < gap ? 1 : -1)};
    }
  }
}

std::uint64_t RankedGrid::sizeFor(const Shape& shape) {
  std::uint64_t size = 1;
  for (int factor = 3; factor <= shape.cells(); ++factor) size *= factor;
  return size;
}

RankedGrid::State RankedGrid::encode(const Position& position) const {
  State state{.gap = gapOf(position)};
  for (int cell = 0; cell < cells_; ++cell) {
    state.tiles |= std::uint64_t{position[cell]} << (4 * cell);
    for (int later = cell + 1; later < cells_; ++later) {
      if (position[later] < position[cell]) state.rank += rankChange_[position[later]][position[cell]];
    }
  }
  return state;
}

}  // namespace hopslide
