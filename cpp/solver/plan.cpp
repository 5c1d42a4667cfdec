#include "solver/plan.hpp"

#include "fast_idastar/pattern_set.hpp"
#include "puzzle/ranked_colours.hpp"
#include "puzzle/ranked_grid.hpp"
#include "puzzle/ranked_pieces.hpp"
#include "puzzle/solvability.hpp"

namespace hopslide {
namespace {

/// Up to this size a grid has so few positions that bidirectional BFS beats any heuristic search.
constexpr int kMaxCellsForBidirectional = 9;

/// Whether that many `SeenSet` arrays fit in `bytes`, with room left for their queues.
bool fitsInMemory(const RankedEncoding& ranked, int arrays, std::uint64_t bytes) {
  return ranked.positions > 0 && ranked.positions * arrays <= bytes / 5 * 3;
}

}  // namespace

RankedEncoding rankedEncodingOf(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  if (isTileGrid(puzzle) && shape.cells() <= RankedGrid::kMaxCells)
    return {Encoding::Grid, RankedGrid::sizeFor(shape)};
  const bool usesTwoColours =
      hasTwoColours(puzzle) && shape.cells() <= RankedColours::kMaxCells && puzzle.board.oneWay().empty();
  const double positions =
      usesTwoColours ? static_cast<double>(RankedColours::sizeFor(puzzle.start)) : Ranking::sizeFor(puzzle);
  if (positions > UINT32_MAX) return {Encoding::Hashed, 0};
  return {usesTwoColours ? Encoding::Colours : Encoding::Pieces, static_cast<std::uint64_t>(positions)};
}

Plan plan(const Puzzle& puzzle, Algorithm requested, std::uint64_t bytes,
          std::optional<HeuristicKind> heuristic) {
  if (requested == Algorithm::Iddfs) return {.algorithm = requested, .heuristic = HeuristicKind::None};
  if (isInformed(requested) && heuristic) return {.algorithm = requested, .heuristic = *heuristic};
  const RankedEncoding ranked = rankedEncodingOf(puzzle);
  const bool fitsOnce = fitsInMemory(ranked, 1, bytes), fitsTwice = fitsInMemory(ranked, 2, bytes);
  // Ranking is worthwhile for searches that visit much of the space. A bidirectional search must also rank
  // the goal, so the goal must not be known to be unreachable.
  if (requested == Algorithm::Bfs && fitsOnce) return {requested, ranked.encoding};
  if (requested == Algorithm::Bidirectional && fitsTwice && !unsolvableReasonOf(puzzle))
    return {requested, ranked.encoding};
  if (requested != Algorithm::Auto) return {requested};

  if (isTileGrid(puzzle) && puzzle.board.shape().cells() > kMaxCellsForBidirectional)
    return {.algorithm = Algorithm::IdaStar, .usesFastIdaStar = true};
  // A goal with many wildcards matches too many positions to search backwards from.
  const bool canListGoals = !allGoalPositions(puzzle).empty();
  if (!canListGoals && !fitsOnce) return {Algorithm::AStar};
  // Far more positions fit in memory when ranked than when hashed, so prefer ranking even if that means
  // searching from one end.
  if (!canListGoals || (fitsOnce && !fitsTwice)) return {Algorithm::Bfs, ranked.encoding};
  Plan fromBothEnds = plan(puzzle, Algorithm::Bidirectional, bytes);
  // Two `SeenSet` arrays can leave too little memory for the queues, where one array would not.
  if (fitsOnce) fromBothEnds.fallback = Algorithm::Bfs;
  return fromBothEnds;
}

bool isProofExpected(const Puzzle& puzzle, std::uint64_t bytes) {
  return isTileGrid(puzzle) ? puzzle.board.shape().cells() <= PatternSet::kMaxCells
                            : fitsInMemory(rankedEncodingOf(puzzle), 1, bytes);
}

}  // namespace hopslide
