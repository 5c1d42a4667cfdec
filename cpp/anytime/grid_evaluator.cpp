#include "anytime/grid_evaluator.hpp"

#include <cstdlib>
#include <span>

namespace hopslide {
namespace {

int weightedSum(std::span<const Features::FeatureValue> values, const Weights& weights) {
  int sum = 0;
  for (const auto [feature, value] : values) sum += weights[feature] * value;
  return sum / Features::kUnit;
}

}  // namespace

GridEvaluator::GridEvaluator(const Puzzle& puzzle, const Weights& weights)
    : lengths_{puzzle.board.shape().columns, puzzle.board.shape().rows}, strides_{1, lengths_[0]} {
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
  const int cells = static_cast<int>(puzzle.goal.size());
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
    }
  }
  tiles_[kGap].placements[cells].homeOffset = kOutside;
  tiles_[kGap].lines = {kMaxSide, kMaxSide};
}

void GridEvaluator::tabulatePairs(const Features& features, const Weights& weights) {
  for (int side = 0; side < kSides; ++side) {
    for (int offset = 0; offset < kPointStride * kPointStride; ++offset)
      goalNeighbourScores_[side][offset] = weights[Features::ofGoalNeighbours(
          side, offset / kPointStride - kPointStride / 2, offset % kPointStride - kPointStride / 2)];
    for (int homeOffset = 0; homeOffset < Features::kHomeOffsets; ++homeOffset) {
      for (int other = 0; other < Features::kHomeOffsets; ++other) {
        const int without =
            other == Features::kGapOffset ? 0 : weights[features.ofPair(side, Features::kGapOffset, other)];
        pairs_[side][homeOffset][other] =
            static_cast<std::int16_t>(weights[features.ofPair(side, homeOffset, other)] - without);
      }
    }
  }
}

inline int GridEvaluator::scoreIn(const BeamNode& node, const Tile& tile, int cell, int gapSide) const {
  const CellInfo& info = cells_[cell];
  const Placement placement = tile.placements[cell];
  int score = placement.score + pairs_[gapSide][placement.homeOffset][Features::kGapOffset];
#pragma GCC unroll 3
  for (int turn = 1; turn < kSides; ++turn) {
    const int side = gapSide ^ turn, next = info.neighbour[side];
    score += pairs_[side][placement.homeOffset][tiles_[node.cells[next]].placements[next].homeOffset];
  }
#pragma GCC unroll 4
  for (const GoalNeighbour goalNeighbour : tile.goalNeighbours)
    score += goalNeighbourScores_[goalNeighbour.side][kPointStride * kPointStride / 2 +
                                                      cells_[node.cellOfPiece[goalNeighbour.tile]].point -
                                                      info.point];

  // The tiles keep their order in the line that this tile moves along, so only the conflicts in the
  // perpendicular line can change.
  const int axis = 1 - gapSide / 2, line = info.lines[axis], place = info.lines[1 - axis];
  if (tile.lines[axis] != line) return score;
  int conflicts = 0;
  for (int along = 0; along < lengths_[axis]; ++along) {
    const auto& home = tiles_[node.cells[cell + (along - place) * strides_[axis]]].lines;
    conflicts += int{home[axis] == line} & int{(along - place) * (home[1 - axis] - tile.lines[1 - axis]) < 0};
  }
  return score + conflicts * conflicts_[axis][line];
}

Evaluation GridEvaluator::evaluateMove(const BeamNode& node, Cell to) {
  const Tile& tile = tiles_[node.cells[to]];
  const int side = 2 * int{std::abs(to - node.gap) > 1} + int{to < node.gap};
  return {node.evaluation.score + scoreIn(node, tile, node.gap, side) - scoreIn(node, tile, to, side ^ 1),
          static_cast<std::int16_t>(node.evaluation.lowerBound + tile.placements[node.gap].distance -
                                    tile.placements[to].distance)};
}

}  // namespace hopslide
