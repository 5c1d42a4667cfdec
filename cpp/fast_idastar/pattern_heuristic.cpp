#include "fast_idastar/pattern_heuristic.hpp"

#include <utility>

namespace hopslide {

PatternHeuristic::PatternHeuristic(const Puzzle& puzzle, PatternSet set) : set_(std::move(set)) {
  const auto& [board, notation, start, goal, goalAssumed, notes] = puzzle;
  for (std::size_t cell = 0; cell < start.size(); ++cell)
    root_.tiles |= std::uint64_t{start[cell]} << (4 * cell);

  std::uint16_t group = 0;
  for (int view = 0; view < PatternSet::kViews; ++view) {
    const auto& [cellOf, groups] = set_.views[view];
    for (const auto& [homes, database] : groups) {
      PatternDatabase::Pattern pattern = 0;
      std::uint16_t shift = 0;
      for (Cell home : homes) {
        const Piece tile = goal[std::ranges::find(cellOf, home) - cellOf.begin()];
        tiles_[tile][view] = {database->bits(), group, shift};
        pattern |= cellOf[std::ranges::find(start, tile) - start.begin()] << shift;
        shift += 4;
      }
      const int distance = database->distance(pattern, cellOf[gapOf(start)]);
      root_.groups[group++] = pattern | distance << kDistanceShift;
      root_.sums[view] += distance;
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
