#include "puzzle/edits.hpp"

#include <algorithm>

#include "puzzle/goals.hpp"
#include "puzzle/ranked_pieces.hpp"
#include "puzzle/solvability.hpp"

namespace hopslide {
namespace {

/// With more arrangements than this, the solver may find no path for a thoroughly shuffled custom board.
constexpr double kMaxArrangementsToShuffle = 100e6;
/// This is few enough moves that any board is still solved at once.
constexpr int kScrambleMoves = 20;

bool isCell(const Position& position, int cell) { return cell >= 0 && cell < std::ssize(position); }
bool isFrog(const Position& row, int cup) { return isCell(row, cup) && row[cup] != kGap; }

/// Random moves backwards from the goal always give a solvable start. So do reversible moves from a start
/// that is solvable.
Position randomWalkFromGoal(const Puzzle& puzzle, int moves, Random& random) {
  const std::vector<Position> goals = goalPositions(puzzle, 1);
  const bool isFromStart = goals.empty() || (hasWildcards(puzzle.goal) && puzzle.board.isReversible());
  return scrambled(puzzle.board.reversed(), isFromStart ? puzzle.start : goals[0], moves, random);
}

Position shuffled(const Puzzle& puzzle, int moves, Random& random) {
  if (moves >= 0) return randomWalkFromGoal(puzzle, moves, random);
  const int cells = puzzle.board.shape().cells();
  if (hasExactSolvabilityTest(puzzle)) return shuffledStart(puzzle, random);
  // The length of the walk is random, so that neither parity nor a dead end makes the result always the
  // same.
  const int maxMoves = Ranking::sizeFor(puzzle) <= kMaxArrangementsToShuffle && puzzle.board.isReversible()
                           ? 50 * cells
                           : kScrambleMoves;
  return randomWalkFromGoal(puzzle, maxMoves - static_cast<int>(random.below(maxMoves * 3 / 4)), random);
}

Puzzle newGridPuzzle(int rows, int columns, Random& random) {
  const Board board({std::clamp(rows, kMinSide, kMaxSide), std::clamp(columns, kMinSide, kMaxSide)});
  const Position goal = tilesInOrder(board.shape());
  return {board, Notation::tiles(board.shape()), scrambled(board, goal, kScrambleMoves, random), goal, true};
}

/// Adds a frog to both rows, so that they keep the same length. It goes at its own colour's end in the
/// start, and at the opposite end in the goal.
void addFrog(Puzzle& puzzle, Piece colour) {
  puzzle.start.insert(colour == kWhite ? puzzle.start.begin() : puzzle.start.end(), colour);
  puzzle.goal.insert(colour == kWhite ? puzzle.goal.end() : puzzle.goal.begin(), colour);
}

/// Returns the cup of the last frog of that colour, or of the last frog of any colour if there is none.
int lastFrog(const Position& row, Piece colour = kGap) {
  const bool isAny = colour == kGap || std::ranges::count(row, colour) == 0;
  int cup = static_cast<int>(row.size()) - 1;
  while (row[cup] == kGap || (!isAny && row[cup] != colour)) --cup;
  return cup;
}

void removeFrog(Position& row, Position& other, int cup) {
  if (!isFrog(row, cup)) cup = lastFrog(row);
  other.erase(other.begin() + lastFrog(other, row[cup]));
  row.erase(row.begin() + cup);
}

bool canUse(const Puzzle& puzzle, std::string_view tool) {
  return std::ranges::any_of(toolsFor(puzzle), [tool](auto one) { return one.first == tool && one.second; });
}

}  // namespace

std::vector<std::pair<const char*, bool>> toolsFor(const Puzzle& puzzle) {
  std::vector<std::pair<const char*, bool>> tools{{"exchange", !hasWildcards(puzzle.goal)},
                                                  {"repair", hasExactSolvabilityTest(puzzle)}};
  const int cups = puzzle.board.shape().columns;
  if (puzzle.notation.kind == PuzzleKind::Tiles) tools.emplace_back("resize", true);
  if (puzzle.notation.kind == PuzzleKind::Frogs) {
    tools.insert(tools.end(), {{"addWhite", cups < kMaxCups},
                               {"addBlack", cups < kMaxCups},
                               {"remove", cups > 1},
                               {"recolour", cups > 1},
                               {"reach", true}});
  }
  return tools;
}

Puzzle edited(Puzzle puzzle, const Edit& edit, Random& random) {
  const auto& [tool, isInGoal, first, second] = edit;
  const auto uses = [&](std::string_view name) { return edit.tool == name && canUse(puzzle, name); };
  if (uses("resize")) return newGridPuzzle(first, second, random);

  Position &target = isInGoal ? puzzle.goal : puzzle.start, &other = isInGoal ? puzzle.start : puzzle.goal;
  const auto isMovable = [&](int cell) {
    return isCell(puzzle.start, cell) && puzzle.notation.symbols[puzzle.start[cell]] != kWallSymbol;
  };
  if (tool == "swap" && isMovable(first) && isMovable(second)) std::swap(target[first], target[second]);
  if (uses("exchange")) std::swap(puzzle.start, puzzle.goal);
  if (tool == "shuffle") puzzle.start = shuffled(puzzle, first, random);
  if (uses("repair")) puzzle.start = repairedStart(puzzle);
  if (uses("addWhite")) addFrog(puzzle, kWhite);
  if (uses("addBlack")) addFrog(puzzle, kBlack);
  if (uses("remove")) removeFrog(target, other, first);
  if (uses("recolour") && isFrog(target, first)) target[first] = target[first] == kWhite ? kBlack : kWhite;

  if (isInGoal || tool == "exchange" || tool == "shuffle" || tool == "repair") puzzle.goalAssumed = false;
  if (Shape shape = puzzle.board.shape(); shape.cells() != std::ssize(puzzle.start)) {
    shape.columns = static_cast<int>(puzzle.start.size());
    puzzle.board = Board(shape);
  }
  return puzzle;
}

}  // namespace hopslide
