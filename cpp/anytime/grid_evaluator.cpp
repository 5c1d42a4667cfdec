#include "anytime/grid_evaluator.hpp"

#include <bit>
#include <cstdlib>
#include <span>

namespace hopslide {
namespace {

int weightedSum(std::span<const Features::FeatureValue> values, const Weights& weights) {
  int sum = 0;
  for (const auto [feature, value] : values) sum += weights[feature] * value;
  return sum / Features::kUnit;
}

/// The side of the gap that the moving tile comes from.
int sideOf(const BeamChild& child) {
  const int step = child.to - child.gap;
  return 2 * int{step * step > 1} + int{step < 0};
}

}  // namespace

GridEvaluator::GridEvaluator(const Puzzle& puzzle, const Weights& weights)
    : cellCount_(puzzle.board.shape().cells()),
      lengths_{puzzle.board.shape().columns, puzzle.board.shape().rows},
      strides_{1, lengths_[0]} {
  const Features features(puzzle);
  for (int cell = 0; cell < std::ssize(puzzle.goal); ++cell) {
    CellInfo& info = cells_[cell];
    info.lines = {static_cast<std::uint8_t>(features.rowOf(cell)),
                  static_cast<std::uint8_t>(features.columnOf(cell))};
    info.point = static_cast<std::int16_t>(info.lines[0] * kPointStride + info.lines[1]);
    for (int side = 0; side < kSides; ++side) info.neighbour[side] = features.neighbour(cell, side);
    for (int axis = 0; axis < 2; ++axis)
      conflicts_[axis][info.lines[axis]] = weightedSum(features.ofConflict(axis, info.lines[axis]), weights);
  }
  tabulateTiles(puzzle, features, weights);
  tabulatePairs(features, weights);
}

void GridEvaluator::tabulateTiles(const Puzzle& puzzle, const Features& features, const Weights& weights) {
  const int cells = cellCount_;
  for (int home = 0; home < cells; ++home) {
    const Piece piece = puzzle.goal[home];
    Tile& tile = tiles_[piece];
    tile.lines = cells_[home].lines;
    for (int side = 0; side < kSides; ++side) {
      const int cell = cells_[home].neighbour[side];
      const Piece goalNeighbour = cell < cells ? puzzle.goal[cell] : kGap;
      tile.goalNeighbours[side] = {
          goalNeighbour, static_cast<std::uint8_t>(goalNeighbour == kGap ? kNoGoalNeighbour : side)};
    }
    for (int cell = 0; cell < cells; ++cell) {
      const auto [row, column] = cells_[cell].lines;
      tile.placements[cell] = {
          static_cast<std::int16_t>(weightedSum(features.ofTile(piece, cell), weights) -
                                    weightedSum(features.ofGap(cell), weights)),
          static_cast<std::uint8_t>(features.homeOffsetOf(piece, cell)),
          static_cast<std::uint8_t>(std::abs(row - tile.lines[0]) + std::abs(column - tile.lines[1]))};
      for (int axis = 0; axis < 2; ++axis) {
        if (cell != home && puzzle.goal[cell] != kGap && cells_[cell].lines[axis] == tile.lines[axis])
          tile.orders[axis][puzzle.goal[cell]] = cell < home ? kBefore : kAfter;
      }
    }
  }
  tiles_[kGap].placements[cells].homeOffset = kOutside;
}

void GridEvaluator::tabulatePairs(const Features& features, const Weights& weights) {
  for (int side = 0; side < kSides; ++side) {
    for (int from = 0; from < kSides; ++from) {
      const int step = from % 2 == 0 ? 1 : -1;
      for (int offset = 0; offset < kPointStride * kPointStride; ++offset) {
        const int down = offset / kPointStride - kPointStride / 2,
                  across = offset % kPointStride - kPointStride / 2;
        goalNeighbourChanges_[from][side][offset] =
            static_cast<std::int16_t>(weights[Features::ofGoalNeighbours(side, down, across)] -
                                      weights[Features::ofGoalNeighbours(side, down - from / 2 * step,
                                                                         across - (1 - from / 2) * step)]);
      }
    }
    for (int homeOffset = 0; homeOffset < Features::kHomeOffsets; ++homeOffset) {
      for (int other = 0; other < Features::kHomeOffsets; ++other) {
        const int without =
            other == Features::kGapOffset ? 0 : weights[features.ofPair(side, Features::kGapOffset, other)];
        pairs_[homeOffset][side][other] =
            static_cast<std::int16_t>(weights[features.ofPair(side, homeOffset, other)] - without);
      }
    }
  }
}

[[gnu::always_inline]] inline int GridEvaluator::scoreIn(const Piece* cells, const Tile& tile, int cell,
                                                         int gapSide) const {
  const Placement& placement = tile.placements[cell];
  const auto& pairs = pairs_[placement.homeOffset];
  int score = placement.score + pairs[gapSide][Features::kGapOffset];
#pragma GCC unroll 3
  for (int turn = 1; turn < kSides; ++turn) {
    const int side = gapSide ^ turn, next = cells_[cell].neighbour[side];
    score += pairs[side][tiles_[cells[next]].placements[next].homeOffset];
  }
  return score;
}

inline int GridEvaluator::conflictChange(const Piece* cells, const BeamChild& child) const {
  const Tile& tile = tiles_[cells[child.to]];
  const int axis = 1 - sideOf(child) / 2, line = tile.lines[axis];
  const int place = cells_[child.gap].lines[1 - axis];
  std::uint32_t orders = 0;
  const Piece* cell = &cells[line * strides_[1 - axis]];
  for (int along = lengths_[axis]; along > 0; --along, cell += strides_[axis])
    orders = orders << 2 | tile.orders[axis][*cell];
  // A conflict is a tile that stands before this one and belongs after it, or the other way round.
  const std::uint32_t later = (1U << 2 * (lengths_[axis] - 1 - place)) - 1, everyAfter = 0xAAAAAAAA;
  const int sign = 2 * int{cells_[child.gap].lines[axis] == line} - 1;
  return sign * std::popcount(orders & (everyAfter ^ later)) * conflicts_[axis][line];
}

void GridEvaluator::evaluate(std::span<BeamChild> children, BeamPositions parents) {
  std::array<BeamChild*, kMaxChildren> crossing;
  BeamChild** crossingEnd = crossing.data();
  for (BeamChild& child : children) {
    const Piece* const cells = parents[child.parent];
    const int gap = child.gap, to = child.to, side = sideOf(child);
    const Tile& tile = tiles_[cells[to]];
    int change = scoreIn(cells, tile, gap, side) - scoreIn(cells, tile, to, side ^ 1);
    const std::uint8_t* const cellOfPiece = cells + cellCount_ + 1;
    const int origin = kPointStride * kPointStride / 2 - cells_[gap].point;
#pragma GCC unroll 4
    for (const GoalNeighbour& neighbour : tile.goalNeighbours)
      change +=
          goalNeighbourChanges_[side][neighbour.side][origin + cells_[cellOfPiece[neighbour.tile]].point];
    child.score += change;
    child.lowerBound = static_cast<std::int16_t>(child.lowerBound + tile.placements[gap].distance -
                                                 tile.placements[to].distance);

    // The tiles keep their order in the line that this tile moves along, so conflicts change only if it
    // enters or leaves its home line across that. Such moves are set aside, which saves a branch.
    const int axis = 1 - side / 2, line = tile.lines[axis];
    *crossingEnd = &child;
    crossingEnd += int{cells_[gap].lines[axis] == line} | int{cells_[to].lines[axis] == line};
  }
  for (BeamChild* const child : std::span(crossing.data(), crossingEnd))
    child->score += conflictChange(parents[child->parent], *child);
}

}  // namespace hopslide
