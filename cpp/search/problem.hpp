#pragma once

#include <cstdint>

#include "puzzle/heuristic.hpp"
#include "puzzle/space.hpp"
#include "search/cold.hpp"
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

/// What became of a move that was tried. `TooFar` is past IDA*'s bound.
enum class Outcome : std::uint8_t { New, Seen, Goal, TooFar };

/// What a search knows about a position.
struct Note {
  int depth = 0;
  int estimate = 0;  ///< The heuristic's moves left, where one is used.
  bool fromGoal = false;
};

struct Counts {
  std::uint64_t expanded = 0;   ///< Positions whose moves were tried.
  std::uint64_t generated = 0;  ///< Moves tried.
  std::uint64_t stored = 0;     ///< The most positions held at once.
  int atLeast = 0;              ///< Proved so far: no path is shorter than this.
};

/// All that a search is given.
template <Space S>
struct Problem {
  Board board;
  S space;
  Heuristic heuristic;
  S::State start;
  S::State goal;
  GoalTest goalTest;

  [[nodiscard, gnu::always_inline]] bool isGoal(const S::State& state, GoalTest now) const {
    return now == goalTest && state == goal;
  }
  [[nodiscard]] bool startsAtGoal() const { return start == goal && goalTest != GoalTest::Never; }
};

}  // namespace hopslide
