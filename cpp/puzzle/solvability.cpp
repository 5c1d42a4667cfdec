#include "puzzle/solvability.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "puzzle/goals.hpp"
#include "puzzle/heuristic.hpp"

namespace hopslide {
namespace {

Position withoutGap(Position position) {
  std::erase(position, kGap);
  return position;
}

Position withGapAt(Position pieces, Cell gap) {
  pieces.insert(pieces.begin() + gap, kGap);
  return pieces;
}

int whites(const Position& position) { return static_cast<int>(std::ranges::count(position, kWhite)); }

/// Counts the inversions, plus the gap's row if the width is even. A vertical move takes a tile past
/// `columns - 1` others and changes the gap's row by one, so no move changes the parity of this number.
int parityInvariant(const Position& position, const Shape& shape) {
  const Position tiles = withoutGap(position);
  int count = shape.columns % 2 == 0 ? gapOf(position) / shape.columns + 1 : 0;
  for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
    for (auto later = tile + 1; later != tiles.end(); ++later) count += int{*later < *tile};
  }
  return count;
}

std::optional<UnsolvableReason> checkPieceCounts(const Puzzle& puzzle) {
  for (const Piece piece : puzzle.goal) {
    const auto inStart = static_cast<int>(std::ranges::count(puzzle.start, piece));
    const auto inGoal = static_cast<int>(std::ranges::count(puzzle.goal, piece));
    if (piece != kWildcard && inGoal > inStart)
      return UnsolvableReason{"pieces", inStart, inGoal, false, piece};
  }
  return std::nullopt;
}

std::optional<UnsolvableReason> checkStrandedPieces(const Puzzle& puzzle) {
  const Heuristic heuristic(puzzle);
  for (Cell cell = 0; cell < static_cast<Cell>(puzzle.start.size()); ++cell) {
    const Piece piece = puzzle.start[cell], wanted = puzzle.goal[cell];
    if (heuristic.isStranded(piece, cell) ||
        (wanted != piece && wanted != kWildcard && isIsolated(puzzle, cell)))
      return UnsolvableReason{"stranded", cell, 0, false, piece};
  }
  return std::nullopt;
}

/// Colours the cells that the gap can reach with 0 and 1 so that every move changes the gap's colour. The
/// gap starts on colour 0, and unreachable cells get -1. Returns an empty vector if the board is not
/// bipartite.
std::vector<int> twoColouring(const Puzzle& puzzle) {
  std::vector<int> colours(puzzle.start.size(), -1);
  std::vector reached{gapOf(puzzle.start)};
  colours[reached[0]] = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int colour = colours[reached[next]];
    for (const Move move : puzzle.board.moves(reached[next])) {
      if (colours[move.to] == colour) return {};
      if (std::exchange(colours[move.to], 1 - colour) < 0) reached.push_back(move.to);
    }
  }
  return colours;
}

/// Every move is one swap, and on a bipartite board it also changes the colour of the gap's cell. If all
/// pieces are distinct, the number of swaps that reach the goal has a fixed parity, which must agree with
/// that change of colour. This assumes that the goal has the same pieces as the start.
std::optional<UnsolvableReason> checkSwapParity(const Puzzle& puzzle) {
  const std::vector<int> colours = twoColouring(puzzle);
  if (hasWildcards(puzzle.goal) || colours.empty() || colours[gapOf(puzzle.goal)] < 0) return std::nullopt;
  Position position = puzzle.start;
  int swaps = 0;
  for (std::size_t cell = 0; cell < position.size(); ++cell) {
    if (colours[cell] < 0) continue;
    if (std::ranges::count(position, puzzle.goal[cell]) > 1) return std::nullopt;
    swaps += int{position[cell] != puzzle.goal[cell]};
    std::swap(position[cell], *std::ranges::find(position, puzzle.goal[cell]));
  }
  const int colour = colours[gapOf(puzzle.goal)];
  return swaps % 2 == colour ? std::nullopt : std::optional(UnsolvableReason{"swaps", swaps, colour});
}

bool isOutOfOrder(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  const bool cannotPass = puzzle.board.isLattice() && shape.rows == 1 && shape.reach == 1;
  return cannotPass && !hasWildcards(puzzle.goal) && withoutGap(puzzle.start) != withoutGap(puzzle.goal);
}

}  // namespace

std::optional<UnsolvableReason> unsolvableReasonOf(const Puzzle& puzzle) {
  const auto& [board, notation, start, goal, goalAssumed, notes] = puzzle;
  const Shape& shape = board.shape();
  if (isTileGrid(puzzle)) {
    const UnsolvableReason parity{"parity", parityInvariant(start, shape), parityInvariant(goal, shape),
                                  shape.columns % 2 == 0};
    return parity.inStart % 2 == parity.inGoal % 2 ? std::nullopt : std::optional(parity);
  }
  if (notation.kind == PuzzleKind::Frogs && whites(start) != whites(goal))
    return UnsolvableReason{"colours", whites(start), whites(goal)};
  if (const std::optional<UnsolvableReason> shortage = checkPieceCounts(puzzle)) return shortage;
  if (isOutOfOrder(puzzle)) return UnsolvableReason{"order"};
  if (const std::optional<UnsolvableReason> stranded = checkStrandedPieces(puzzle)) return stranded;
  return checkSwapParity(puzzle);
}

bool hasExactSolvabilityTest(const Puzzle& puzzle) { return isTileGrid(puzzle) || isRowOfTwoColours(puzzle); }

Position repairedStart(const Puzzle& puzzle) {
  if (!unsolvableReasonOf(puzzle)) return puzzle.start;
  const Shape& shape = puzzle.board.shape();
  Position pieces = withoutGap(puzzle.start);
  const Position wanted = withoutGap(puzzle.goal);
  if (isTileGrid(puzzle)) {
    std::swap(pieces[pieces.size() - 2], pieces.back());
  } else if (shape.reach == 1) {
    pieces = wanted;
  } else {
    for (std::size_t frog = 0; whites(pieces) != whites(wanted); ++frog) {
      const Piece lacking = whites(pieces) < whites(wanted) ? kWhite : kBlack;
      if (wanted[frog] == lacking) pieces[frog] = lacking;
    }
  }
  return withGapAt(pieces, gapOf(puzzle.start));
}

Position shuffledStart(Puzzle puzzle, Random& random) {
  puzzle.start = puzzle.goal;
  for (std::size_t left = puzzle.start.size(); left > 1; --left) {
    std::swap(puzzle.start[left - 1], puzzle.start[random.below(left)]);
  }
  return repairedStart(puzzle);
}

Position scrambled(const Board& board, Position position, int moves, Random& random) {
  for (int gapBefore = -1; moves > 0;) {
    const Cell gap = gapOf(position);
    std::vector<Cell> choices;
    for (const Move move : board.moves(gap)) {
      if (board.allowsDirection(position[move.to], move.to, gap)) choices.push_back(move.to);
    }
    if (choices.empty()) break;
    const Cell to = choices[random.below(choices.size())];
    if (to == gapBefore && choices.size() > 1) continue;
    position = moved(std::move(position), to);
    gapBefore = gap;
    --moves;
  }
  return position;
}

std::optional<std::string_view> reachableGoal(Puzzle puzzle) {
  for (std::string_view name : goalNames(puzzle.notation.kind)) {
    puzzle.goal =
        namedGoal(name, puzzle.notation.kind, puzzle.board.shape(), puzzle.start).value_or(puzzle.goal);
    if (!unsolvableReasonOf(puzzle)) return name;
  }
  return std::nullopt;
}

}  // namespace hopslide
