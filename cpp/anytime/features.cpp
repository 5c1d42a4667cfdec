#include "anytime/features.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace hopslide {
namespace {

// A tile's home offset is encoded as 5 * (across + 2) + (down + 2).
int flippedVertically(int homeOffset) {
  return homeOffset == Features::kGapOffset ? homeOffset : homeOffset / 5 * 5 + 4 - homeOffset % 5;
}
int mirrored(int homeOffset) {
  return homeOffset == Features::kGapOffset ? homeOffset : 20 - homeOffset / 5 * 5 + homeOffset % 5;
}
int transposed(int homeOffset) {
  return homeOffset == Features::kGapOffset ? homeOffset : homeOffset % 5 * 5 + homeOffset / 5;
}

}  // namespace

Features::Features(const Puzzle& puzzle) : shape_(puzzle.board.shape()) {
  for (int cell = 0; cell < shape_.cells(); ++cell) homes_[puzzle.goal[cell]] = cell;
  // Pairs that are mirror images share a feature. They are numbered from 1 here, so that 0 can mean "not
  // numbered yet".
  std::uint8_t count = 0;
  for (int left = 0; left < kHomeOffsets; ++left) {
    for (int right = 0; right < kHomeOffsets; ++right) {
      if (pairs_[left][right] != 0) continue;
      ++count;
      for (const auto& [a, b] : {std::pair(left, right), std::pair(mirrored(right), mirrored(left))})
        pairs_[a][b] = pairs_[flippedVertically(a)][flippedVertically(b)] = count;
    }
  }
}

std::array<Features::FeatureValue, 30> Features::ofTile(Piece tile, int cell) const {
  const int home = homes_[tile], span = shape_.rows + shape_.columns - 2;
  const int down = std::abs(rowOf(home) - rowOf(cell)), across = std::abs(columnOf(home) - columnOf(cell));
  const int alongEdge = down == 0 ? onEdge(0, cell) * across : int{across == 0} * onEdge(1, cell) * down;
  const std::array measures{4 * (down + across), down * down + across * across, down * across,
                            4 * int{cell != home}, 4 * alongEdge};
  const std::array factors{16,
                           16 * distanceToGapHome(home) / span - 8,
                           8 * (onEdge(0, home) + onEdge(1, home)),
                           8 * onEdge(0, home) * onEdge(1, home),
                           8 * (onEdge(0, cell) + onEdge(1, cell)),
                           16 * distanceToGapHome(cell) / span - 8};
  std::array<FeatureValue, 30> values{};
  for (int nth = 0; nth < 30; ++nth) values[nth] = {kTile + nth, measures[nth / 6] * factors[nth % 6]};
  return values;
}

std::array<Features::FeatureValue, 3> Features::ofGap(int cell) const {
  return {{{kGapCell, kUnit / 2 * distanceToGapHome(cell)},
           {kGapCell + 1, kUnit * (onEdge(0, cell) + onEdge(1, cell))},
           {kGapCell + 2, kUnit * onEdge(0, cell) * onEdge(1, cell)}}};
}

std::array<Features::FeatureValue, 3> Features::ofConflict(int axis, int line) const {
  const int last = (axis == 0 ? shape_.rows : shape_.columns) - 1;
  const int gapLine = axis == 0 ? rowOf(homes_[kGap]) : columnOf(homes_[kGap]);
  return {{{kConflict, kUnit},
           {kConflict + 1, kUnit * int{line == 0 || line == last}},
           {kConflict + 2, kUnit * std::abs(line - gapLine) / last}}};
}

int Features::ofGoalNeighbours(int side, int down, int across) {
  if (side >= 2) std::swap(down, across);
  return kGoalNeighbours + 4 * (std::clamp(side % 2 == 0 ? across : -across, -3, 4) + 3) +
         std::min(std::abs(down), 3);
}

int Features::ofPair(int side, int homeOffset, int neighbourOffset) const {
  if (side % 2 == 1) std::swap(homeOffset, neighbourOffset);
  return kPair - 1 +
         (side < 2 ? pairs_[homeOffset][neighbourOffset]
                   : pairs_[transposed(homeOffset)][transposed(neighbourOffset)]);
}

int Features::homeOffsetOf(Piece piece, int cell) const {
  if (piece == kGap) return kGapOffset;
  const int home = homes_[piece];
  return 5 * std::clamp(columnOf(home) - columnOf(cell) + 2, 0, 4) +
         std::clamp(rowOf(home) - rowOf(cell) + 2, 0, 4);
}

int Features::neighbour(int cell, int side) const {
  const int step = side % 2 == 0 ? 1 : -1;
  const int row = rowOf(cell) + side / 2 * step, column = columnOf(cell) + (1 - side / 2) * step;
  const bool isInside = row >= 0 && row < shape_.rows && column >= 0 && column < shape_.columns;
  return isInside ? row * shape_.columns + column : shape_.cells();
}

int Features::onEdge(int axis, int cell) const {
  return int{neighbour(cell, 2 - 2 * axis) == shape_.cells() ||
             neighbour(cell, 3 - 2 * axis) == shape_.cells()};
}

int Features::distanceToGapHome(int cell) const {
  return std::abs(rowOf(cell) - rowOf(homes_[kGap])) + std::abs(columnOf(cell) - columnOf(homes_[kGap]));
}

}  // namespace hopslide
