#include "solver/plan.hpp"

#include "fast_idastar/pattern_set.hpp"
#include "puzzle/ranked_colours.hpp"
#include "puzzle/ranked_grid.hpp"
#include "puzzle/ranked_pieces.hpp"
#include "puzzle/solvability.hpp"

namespace hopslide {
namespace {

/// Up to here a frame's positions are so few that searching from both ends beats any estimate.
constexpr int kMostCellsForBidirectional = 9;

/// Whether that many arrays of marks fit, with room beside them for their queues.
bool fits(const Numbering& numbering, int arrays, std::uint64_t bytes) {
  return numbering.positions > 0 && numbering.positions * arrays <= bytes / 5 * 3;
}

}  // namespace

Numbering numberingOf(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  if (isFrame(puzzle) && shape.cells() <= RankedFrame::kMostCells)
    return {Encoding::Frame, RankedFrame::sizeFor(shape)};
  const bool isTwo =
      hasTwoColours(puzzle) && shape.cells() <= RankedColours::kMostCells && puzzle.board.oneWay().empty();
  const double positions =
      isTwo ? static_cast<double>(RankedColours::sizeFor(puzzle.start)) : Ranking::sizeFor(puzzle);
  if (positions > UINT32_MAX) return {Encoding::Hashed, 0};
  return {isTwo ? Encoding::Colours : Encoding::Pieces, static_cast<std::uint64_t>(positions)};
}

Plan plan(const Puzzle& puzzle, Algorithm asked, std::uint64_t bytes, std::optional<Estimate> estimate) {
  if (asked == Algorithm::Iddfs) return {.algorithm = asked, .estimate = Estimate::None};
  if (isInformed(asked) && estimate) return {.algorithm = asked, .estimate = *estimate};
  const Numbering numbering = numberingOf(puzzle);
  const bool fitsOnce = fits(numbering, 1, bytes), fitsTwice = fits(numbering, 2, bytes);
  // Numbering pays for the searches that fill much of the space. From both ends, the goal needs a number too.
  if (asked == Algorithm::Bfs && fitsOnce) return {asked, numbering.encoding};
  if (asked == Algorithm::Bidirectional && fitsTwice && !obstacleOf(puzzle))
    return {asked, numbering.encoding};
  if (asked != Algorithm::Auto) return {asked};

  if (isFrame(puzzle) && puzzle.board.shape().cells() > kMostCellsForBidirectional)
    return {.algorithm = Algorithm::IdaStar, .isGuided = true};
  // A goal that leaves most of the board open has no end to search from.
  const bool hasTwoEnds = !everyMatch(puzzle).empty();
  if (!hasTwoEnds && !fitsOnce) return {Algorithm::AStar};
  // Hashing holds far fewer positions than numbering does, even if that means searching from one end.
  if (!hasTwoEnds || (fitsOnce && !fitsTwice)) return {Algorithm::Bfs, numbering.encoding};
  Plan fromBothEnds = plan(puzzle, Algorithm::Bidirectional, bytes);
  // Two arrays of marks can leave too little room for their queues where one would not.
  if (fitsOnce) fromBothEnds.fallback = Algorithm::Bfs;
  return fromBothEnds;
}

bool isProofExpected(const Puzzle& puzzle, std::uint64_t bytes) {
  return isFrame(puzzle) ? puzzle.board.shape().cells() <= PatternSet::kMostCells
                         : fits(numberingOf(puzzle), 1, bytes);
}

}  // namespace hopslide
