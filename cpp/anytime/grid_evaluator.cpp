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

/// Returns the row (axis 0) or the column (axis 1) of a cell.
int lineOf(const Features& features, int axis, int cell) {
  return axis == 0 ? features.rowOf(cell) : features.columnOf(cell);
}

std::uint32_t lineBitOf(const Features& features, int axis, int cell) {
  return 1U << (axis * kMaxSide + lineOf(features, axis, cell));
}

}  // namespace

GridEvaluator::GridEvaluator(const Puzzle& puzzle, const Weights& weights)
    : cellCount_(puzzle.board.shape().cells()),
      lengths_{puzzle.board.shape().columns, puzzle.board.shape().rows},
      strides_{1, lengths_[0]} {
  const Features features(puzzle);
  for (int cell = 0; cell < cellCount_; ++cell)
    points_[cell] = features.rowOf(cell) * kPointStride + features.columnOf(cell);
  for (int axis = 0; axis < 2; ++axis) {
    for (int line = 0; line < lengths_[1 - axis]; ++line)
      conflicts_[axis][line] = weightedSum(features.ofConflict(axis, line), weights);
  }
  tabulateSlides(puzzle.board, features);
  tabulateTiles(puzzle, features, weights);
  tabulateOrders();
  tabulatePairs(features, weights);
  tabulateGoalNeighbours(weights);
}

void GridEvaluator::tabulateSlides(const Board& board, const Features& features) {
  const auto endAt = [&](int cell, int gapSide) {
    End end{.pairScores = &pairScores_[gapSide], .cell = static_cast<std::uint8_t>(cell)};
    for (int nth = 0; nth < kSides - 1; ++nth)
      end.neighbours[nth] = features.neighbour(cell, gapSide ^ (nth + 1));
    return end;
  };
  for (int gap = 0; gap < cellCount_; ++gap) {
    for (Slide* slide = slides_[gap].data(); const Move move : board.moves(gap)) {
      int side = 0;
      while (features.neighbour(gap, side) != move.to) ++side;
      const int axis = 1 - side / 2;
      *slide++ = {endAt(move.to, side ^ 1),
                  endAt(gap, side),
                  &goalNeighbourChanges_[side][kOffsets / 2 - points_[gap]],
                  lineBitOf(features, axis, gap) | lineBitOf(features, axis, move.to),
                  static_cast<std::uint8_t>(axis),
                  static_cast<std::uint8_t>(lineOf(features, axis, gap)),
                  static_cast<std::uint8_t>(lineOf(features, 1 - axis, gap))};
    }
  }
}

void GridEvaluator::tabulateTiles(const Puzzle& puzzle, const Features& features, const Weights& weights) {
  for (int home = 0; home < cellCount_; ++home) {
    const Piece piece = puzzle.goal[home];
    Tile& tile = tiles_[piece];
    for (int axis = 0; axis < 2; ++axis) {
      tile.lines[axis] = lineOf(features, axis, home);
      tile.lineBits |= lineBitOf(features, axis, home);
    }
    for (int side = 0; side < kSides; ++side) {
      const int cell = features.neighbour(home, side);
      const Piece neighbour = cell < cellCount_ ? puzzle.goal[cell] : kGap;
      tile.goalNeighbours[side] = {
          neighbour, static_cast<std::uint16_t>((neighbour == kGap ? kSides : side) * kOffsets)};
    }
    for (int cell = 0; cell < cellCount_; ++cell) {
      const int distance =
          std::abs(features.rowOf(cell) - tile.lines[0]) + std::abs(features.columnOf(cell) - tile.lines[1]);
      tile.placements[cell] = {static_cast<std::int16_t>(weightedSum(features.ofTile(piece, cell), weights) -
                                                         weightedSum(features.ofGap(cell), weights)),
                               static_cast<std::uint8_t>(features.homeOffsetOf(piece, cell)),
                               static_cast<std::uint8_t>(distance)};
    }
  }
  tiles_[kGap].placements[cellCount_].homeOffset = kOutside;
}

void GridEvaluator::tabulateOrders() {
  for (Tile& tile : std::span(tiles_).first(cellCount_)) {
    for (int other = kGap + 1; other < cellCount_; ++other) {
      const auto& lines = tiles_[other].lines;
      for (int axis = 0; axis < 2; ++axis) {
        if (lines[axis] == tile.lines[axis] && lines != tile.lines)
          tile.orders[axis][other] = lines < tile.lines ? kBefore : kAfter;
      }
    }
  }
}

void GridEvaluator::tabulatePairs(const Features& features, const Weights& weights) {
  const auto weightOf = [&](int side, int homeOffset, int other) {
    return other == kOutside ? 0 : weights[features.ofPair(side, homeOffset, other)];
  };
  for (int gapSide = 0; gapSide < kSides; ++gapSide) {
    for (int homeOffset = 0; homeOffset < Features::kHomeOffsets; ++homeOffset) {
      for (int nth = 0; nth < kSides - 1; ++nth) {
        const int side = gapSide ^ (nth + 1);
        const int withGap = nth == 0 ? weightOf(gapSide, homeOffset, Features::kGapOffset) : 0;
        // Where the tile is, the gap is not, so the gap's own pair with the neighbour is taken off.
        for (int other = 0; other <= kOutside; ++other)
          pairScores_[gapSide][homeOffset][nth][other] = static_cast<std::int16_t>(
              withGap + weightOf(side, homeOffset, other) - weightOf(side, Features::kGapOffset, other));
      }
    }
  }
}

void GridEvaluator::tabulateGoalNeighbours(const Weights& weights) {
  for (int from = 0; from < kSides; ++from) {
    const int step = from % 2 == 0 ? 1 : -1, stepDown = from / 2 * step, stepAcross = step - stepDown;
    for (int at = 0; at < kSides * kOffsets; ++at) {
      const int side = at / kOffsets, down = at % kOffsets / kPointStride - kPointStride / 2,
                across = at % kPointStride - kPointStride / 2;
      goalNeighbourChanges_[from][at] = static_cast<std::int16_t>(
          weights[Features::ofGoalNeighbours(side, down, across)] -
          weights[Features::ofGoalNeighbours(side, down - stepDown, across - stepAcross)]);
    }
  }
}

[[gnu::always_inline]] inline int GridEvaluator::scoreAt(const End& end, const Tile& tile,
                                                         const Piece* cells) const {
  const Placement& placement = tile.placements[end.cell];
  const auto& pairScores = (*end.pairScores)[placement.homeOffset];
  int score = placement.score;
#pragma GCC unroll 3
  for (int nth = 0; nth < kSides - 1; ++nth) {
    const int next = end.neighbours[nth];
    score += pairScores[nth][tiles_[cells[next]].placements[next].homeOffset];
  }
  return score;
}

inline int GridEvaluator::conflictChange(const Slide& slide, const Piece* cells) const {
  const Tile& tile = tiles_[cells[slide.before.cell]];
  const int axis = slide.axis, line = tile.lines[axis];
  std::uint32_t orders = 0;
  for (int along = 0, cell = line * strides_[1 - axis]; along < lengths_[axis];
       ++along, cell += strides_[axis])
    orders = orders << 2 | tile.orders[axis][cells[cell]];
  // A conflict is a tile that stands before this one and belongs after it, or the other way round.
  const std::uint32_t later = (1U << 2 * (lengths_[axis] - 1 - slide.place)) - 1, everyAfter = 0xAAAAAAAA;
  const int sign = 2 * int{slide.lineAfter == line} - 1;
  return sign * std::popcount(orders & (everyAfter ^ later)) * conflicts_[axis][line];
}

void GridEvaluator::evaluate(std::span<BeamChild> children, BeamPositions parents) {
  std::array<BeamChild*, kMaxChildren> crossing;
  BeamChild** crossingEnd = crossing.data();
  for (BeamChild& child : children) {
    const Piece* const cells = parents[child.parent];
    const Slide& slide = slides_[child.gap][child.move];
    const Tile& tile = tiles_[cells[slide.before.cell]];
    // The tiles keep their order in the line that this tile moves along, so conflicts change only if it
    // enters or leaves its home line across that. Such moves are set aside, which saves a branch.
    *crossingEnd = &child;
    crossingEnd += int{(slide.lineBits & tile.lineBits) != 0};

    child.lowerBound =
        static_cast<std::int16_t>(child.lowerBound + tile.placements[slide.after.cell].distance -
                                  tile.placements[slide.before.cell].distance);
    child.score += scoreAt(slide.after, tile, cells);
    child.score -= scoreAt(slide.before, tile, cells);
    const std::uint8_t* const cellOfPiece = cells + cellCount_ + 1;
    int change = 0;
#pragma GCC unroll 4
    for (const auto& [neighbour, table] : tile.goalNeighbours)
      change += slide.goalNeighbourChanges[table + points_[cellOfPiece[neighbour]]];
    child.score += change;
  }
  for (BeamChild* const child : std::span(crossing.data(), crossingEnd))
    child->score += conflictChange(slides_[child->gap][child->move], parents[child->parent]);
}

}  // namespace hopslide
