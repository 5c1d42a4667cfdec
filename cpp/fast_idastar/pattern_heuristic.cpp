#include "fast_idastar/pattern_heuristic.hpp"

#include <utility>

namespace hopslide {

PatternHeuristic::PatternHeuristic(const Puzzle& puzzle, PatternSet set) : set_(std::move(set)) {
  const auto& [board, notation, start, goal, goalAssumed, source] = puzzle;
  for (std::size_t cell = 0; cell < start.size(); ++cell)
    root_.tiles |= std::uint64_t{start[cell]} << (4 * cell);

  for (int view = 0; view < PatternSet::kViews; ++view) {
    const auto& [cellOf, groups] = set_.views[view];

    std::uint32_t shift = 0, byteShift = 8;
    for (const auto& [homes, database] : groups) {
      const std::uint32_t one = (1U << byteShift) + 1;
      Lookup lookup{0, database->bits(), shift, (1U << (4 * homes.size())) - 1, one, 2 * one, byteShift + 1};
      for (Cell home : homes) {
        const Piece tile = goal[std::ranges::find(cellOf, home) - cellOf.begin()];
        lookup.lowestBit = std::uint64_t{1} << shift;
        lookups_[tile][view] = lookup;
        root_.patterns[view] |= cellOf[std::ranges::find(start, tile) - start.begin()] * lookup.lowestBit;
        shift += 4;
      }
      const auto pattern = (root_.patterns[view] >> lookup.patternShift) & lookup.patternMask;
      root_.distances[view] += database->distance(pattern, cellOf[gapOf(start)]) * lookup.one;
      byteShift += 8;
    }
  }
}

PatternHeuristic::Slide PatternHeuristic::slide(Cell gap, Cell to) const {
  Slide slide{4U * to, (std::uint64_t{1} << (4 * to)) | (std::uint64_t{1} << (4 * gap))};
  for (int view = 0; view < PatternSet::kViews; ++view) {
    slide.gapAfter[view] = set_.views[view].cellOf[to];
    slide.change[view] = set_.views[view].cellOf[to] ^ set_.views[view].cellOf[gap];
  }
  return slide;
}

}  // namespace hopslide
