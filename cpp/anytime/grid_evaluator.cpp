#include "anytime/grid_evaluator.hpp"

#include <cstdlib>
#include <span>

namespace hopslide {
namespace {

int weighed(std::span<const Features::Amount> amounts, const Weights& weights) {
  int sum = 0;
  for (const auto [feature, amount] : amounts) sum += weights[feature] * amount;
  return sum / Features::kWhole;
}

}  // namespace

FrameAppraiser::FrameAppraiser(const Puzzle& puzzle, const Weights& weights)
    : lengths_{puzzle.board.shape().columns, puzzle.board.shape().rows}, strides_{1, lengths_[0]} {
  const Features features(puzzle);
  for (int cell = 0; cell < std::ssize(puzzle.goal); ++cell) {
    Spot& spot = spots_[cell];
    spot.lines = {static_cast<std::uint8_t>(features.rowOf(cell)),
                  static_cast<std::uint8_t>(features.columnOf(cell))};
    spot.point = static_cast<std::int16_t>(spot.lines[0] * kWide + spot.lines[1]);
    for (int side = 0; side < kSides; ++side) spot.beside[side] = features.beside(cell, side);
    for (int axis = 0; axis < 2; ++axis)
      conflicts_[axis][spot.lines[axis]] = weighed(features.ofConflict(axis, spot.lines[axis]), weights);
  }
  tabulateTiles(puzzle, features, weights);
  tabulatePairs(features, weights);
}

void FrameAppraiser::tabulateTiles(const Puzzle& puzzle, const Features& features, const Weights& weights) {
  const int cells = static_cast<int>(puzzle.goal.size());
  for (int home = 0; home < cells; ++home) {
    const Piece piece = puzzle.goal[home];
    Tile& tile = tiles_[piece];
    tile.lines = spots_[home].lines;
    for (int side = 0; side < kSides; ++side) {
      const int cell = spots_[home].beside[side];
      const Piece mate = cell < cells ? puzzle.goal[cell] : kGap;
      tile.mates[side] = {mate, static_cast<std::uint8_t>(mate == kGap ? kNoMate : side)};
    }
    for (int cell = 0; cell < cells; ++cell) {
      const auto [row, column] = spots_[cell].lines;
      tile.in[cell] = {
          static_cast<std::int16_t>(weighed(features.ofTile(piece, cell), weights) -
                                    weighed(features.ofGap(cell), weights)),
          static_cast<std::uint8_t>(features.pullOf(piece, cell)),
          static_cast<std::uint8_t>(std::abs(row - tile.lines[0]) + std::abs(column - tile.lines[1]))};
    }
  }
  tiles_[kGap].in[cells].pull = kOutside;
  tiles_[kGap].lines = {kMaxSide, kMaxSide};
}

void FrameAppraiser::tabulatePairs(const Features& features, const Weights& weights) {
  for (int side = 0; side < kSides; ++side) {
    for (int offset = 0; offset < kWide * kWide; ++offset)
      mates_[side][offset] =
          weights[Features::ofMates(side, offset / kWide - kWide / 2, offset % kWide - kWide / 2)];
    for (int pull = 0; pull < Features::kPulls; ++pull) {
      for (int other = 0; other < Features::kPulls; ++other) {
        const int without =
            other == Features::kGapPull ? 0 : weights[features.ofPair(side, Features::kGapPull, other)];
        pairs_[side][pull][other] =
            static_cast<std::int16_t>(weights[features.ofPair(side, pull, other)] - without);
      }
    }
  }
}

inline int FrameAppraiser::scoreIn(const Node& node, const Tile& tile, int cell, int gapsSide) const {
  const Spot& spot = spots_[cell];
  const Standing standing = tile.in[cell];
  int score = standing.score + pairs_[gapsSide][standing.pull][Features::kGapPull];
#pragma GCC unroll 3
  for (int turn = 1; turn < kSides; ++turn) {
    const int side = gapsSide ^ turn, next = spot.beside[side];
    score += pairs_[side][standing.pull][tiles_[node.cells[next]].in[next].pull];
  }
#pragma GCC unroll 4
  for (const Mate mate : tile.mates)
    score += mates_[mate.side][kWide * kWide / 2 + spots_[node.places[mate.tile]].point - spot.point];

  // The line that the tile moves along keeps its order, so only the one that it crosses can differ.
  const int axis = 1 - gapsSide / 2, line = spot.lines[axis], place = spot.lines[1 - axis];
  if (tile.lines[axis] != line) return score;
  int conflicts = 0;
  for (int along = 0; along < lengths_[axis]; ++along) {
    const auto& home = tiles_[node.cells[cell + (along - place) * strides_[axis]]].lines;
    conflicts += int{home[axis] == line} & int{(along - place) * (home[1 - axis] - tile.lines[1 - axis]) < 0};
  }
  return score + conflicts * conflicts_[axis][line];
}

Appraisal FrameAppraiser::after(const Node& node, Cell to) {
  const Tile& tile = tiles_[node.cells[to]];
  const int side = 2 * int{std::abs(to - node.gap) > 1} + int{to < node.gap};
  return {
      node.appraisal.score + scoreIn(node, tile, node.gap, side) - scoreIn(node, tile, to, side ^ 1),
      static_cast<std::int16_t>(node.appraisal.atLeast + tile.in[node.gap].distance - tile.in[to].distance)};
}

}  // namespace hopslide
