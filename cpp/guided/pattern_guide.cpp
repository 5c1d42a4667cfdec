#include "guided/pattern_guide.hpp"

#include <utility>

namespace hopslide {

PatternGuide::PatternGuide(const Puzzle& puzzle, PatternSet set) : set_(std::move(set)) {
  const auto& [board, start, goal, goalAssumed] = puzzle;
  for (std::size_t cell = 0; cell < start.size(); ++cell)
    root_.tiles |= std::uint64_t{start[cell]} << (4 * cell);

  for (int view = 0; view < PatternSet::kViews; ++view) {
    const auto& [cellOf, groups] = set_.views[view];
    for (std::size_t cell = 0; cell < start.size(); ++cell) cells_[cell][view] = cellOf[cell];

    std::uint32_t shift = 0, byteShift = 8;
    for (const auto& [homes, table] : groups) {
      Lookup lookup{
          0, table->bits(), shift, (1U << (4 * homes.size())) - 1, (1U << byteShift) + 1, byteShift + 1};
      for (Cell home : homes) {
        const Piece tile = goal[std::ranges::find(cellOf, home) - cellOf.begin()];
        lookup.place = std::uint64_t{1} << shift;
        lookups_[tile][view] = lookup;
        root_.patterns[view] |= cellOf[std::ranges::find(start, tile) - start.begin()] * lookup.place;
        shift += 4;
      }
      const auto pattern = (root_.patterns[view] >> lookup.patternShift) & lookup.patternMask;
      root_.distances[view] += table->distance(pattern, cellOf[gapOf(start)]) * lookup.one;
      byteShift += 8;
    }
  }
}

}  // namespace hopslide
