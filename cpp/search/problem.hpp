#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "puzzle/heuristic.hpp"
#include "puzzle/space.hpp"
#include "search/memory.hpp"

// Every search is a class template over a Space, with these members:
//
//   bool reserve(more)        makes room for that many new positions; the next two assume there is room
//   Status begin()            puts the start on the frontier
//   Status expand(observer)   takes one position from the frontier and tries its moves
//   Route route()             the path, once the status is Found
//   waiting(), peek(…)        the size of the frontier, and a window on it, for the lesson
//   counts(), problem()
//
// It tells its observer `expanding(state, note)`, then `tried(next, outcome, note)` for each move.

namespace hopslide {

enum class Status : std::uint8_t { Running, Found, Exhausted, OutOfMemory };

/// When a position is compared with the goal. `Never` walks the whole space.
enum class GoalTest : std::uint8_t { Generate, Expand, Never };

/// What became of a move that was tried. `OverBound` is past IDA*'s bound. `Duplicate` is for a position that
/// A* adds while it is already waiting: A* cannot tell, but the lesson's record can.
enum class MoveOutcome : std::uint8_t { New, Seen, Goal, OverBound, Duplicate };

/// What a search knows about a position.
struct NodeInfo {
  int depth = 0;
  int estimate = 0;  ///< The heuristic's moves left, where one is used.
  bool fromGoal = false;
  bool isStale = false;  ///< It waits, but has been expanded by another path, and will be dropped.
};

struct SearchCounts {
  std::uint64_t expanded = 0;   ///< Positions whose moves were tried.
  std::uint64_t generated = 0;  ///< Moves tried.
  std::uint64_t stored = 0;     ///< The most positions held at once.
  int lowerBound = 0;           ///< Proved so far: no path is shorter than this.

  /// The work of two searches, one after the other.
  SearchCounts operator+(const SearchCounts& other) const {
    return {expanded + other.expanded, generated + other.generated, std::max(stored, other.stored)};
  }
};

/// All that a search is given.
template <Space S>
class Problem {
 public:
  using State = S::State;

  /// `board` is the puzzle's own, or its reverse for a walk that begins at the goal.
  Problem(const Puzzle& puzzle, Board board, S space, GoalTest goalTest, HeuristicKind heuristicKind)
      : board(std::move(board)),
        backward(this->board.reversed()),
        space(std::move(space)),
        heuristic(puzzle, heuristicKind),
        goal(this->space.goal(puzzle.goal)),
        goalTest(goalTest) {}

  /// The moves from a position, or with `isBackward` those that lead to it. Good until the next call.
  std::span<const Move> moves(const State& state, bool isBackward = false) {
    const Board& directedBoard = isBackward ? backward : board;
    return S::kSupportsOneWay && !directedBoard.oneWay().empty() ? allowedMoves(state, directedBoard)
                                                                 : directedBoard.moves(state.gap);
  }

  [[nodiscard]] bool isGoal(const State& state, GoalTest stage) const {
    return stage == goalTest && goal == state;
  }
  [[nodiscard]] bool startsAtGoal() const { return goal == starts[0] && goalTest != GoalTest::Never; }

  /// The moves left, at least. Unless blind it is 0 only at the goal, even if every piece is in a cell that
  /// will have it.
  [[nodiscard]] int estimate(const State& state, int distance) const {
    return distance > 0 ? heuristic.minMoves(distance) : int{!heuristic.isDisabled() && !(goal == state)};
  }

  Board board, backward;
  S space;
  Heuristic heuristic;
  S::Goal goal;
  GoalTest goalTest;
  std::vector<State> starts;  ///< One, except that BFS can walk outwards from several.
  std::vector<State>
      goalStates;  ///< For a search from both ends: the goal's matches, unless they are too many.

 private:
  std::span<const Move> allowedMoves(State state, const Board& directedBoard) {
    allowedMoves_.clear();
    for (const Move move : directedBoard.moves(state.gap)) {
      if (directedBoard.allowsDirection(space.piece(state, move.to), move.to, state.gap))
        allowedMoves_.push_back(move);
    }
    return allowedMoves_;
  }

  std::vector<Move> allowedMoves_;
};

}  // namespace hopslide
