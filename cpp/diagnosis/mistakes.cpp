#include "diagnosis/mistakes.hpp"

#include <algorithm>
#include <array>

#include "puzzle/goals.hpp"

namespace hopslide {
namespace {

/// Adds a move from each cell to the cells that `more` returns for it, ignoring those off the board.
void addMoves(Puzzle& puzzle, std::array<int, 3> (*more)(int gap, int cells)) {
  const Shape shape = puzzle.board.shape();
  Adjacency table = tableFor(puzzle.board, kGap);
  for (Cell gap = 0; gap < static_cast<Cell>(shape.cells()); ++gap) {
    for (const int to : more(gap, shape.cells())) {
      if (to >= 0 && to < shape.cells() && to != gap && std::ranges::count(table[gap], to) == 0)
        table[gap].push_back(static_cast<Cell>(to));
    }
  }
  puzzle.board = Board(shape, table);
}

/// Where the gap goes when it moves left from the left edge of a 3×3, in a program that lacks a bounds
/// check.
enum class LeftEdge : std::uint8_t { Nowhere, RowAbove, RowAboveOrLast, RowsEnd };

template <LeftEdge left, bool wrapsRight, bool wrapsUp>
void addWrappingMoves(Puzzle& puzzle) {
  addMoves(puzzle, [](int gap, int cells) {
    const std::array toLeft{-1, gap - 1, (gap + cells - 1) % cells, gap + 2};
    return std::array{gap % 3 == 0 ? toLeft[static_cast<int>(left)] : -1, wrapsRight ? gap + 1 : -1,
                      wrapsUp && gap < 3 ? gap + 6 : -1};
  });
}

/// In Python, index -1 refers to the last cup.
void wrapLeftEnd(Puzzle& puzzle) {
  addMoves(puzzle,
           [](int gap, int cups) { return std::array{cups + gap - 1, cups + gap - 2, cups + gap - 3}; });
}

/// A program that stores the negative index as the gap's cell can also move back across the ends.
void joinEnds(Puzzle& puzzle) {
  puzzle.board = Board(puzzle.board.shape(), rowColumnTable(puzzle.board.shape(), true));
}

template <int reach>
void hopUpTo(Puzzle& puzzle) {
  puzzle.board = Board({1, puzzle.board.shape().columns, reach});
}

/// Models a list of offsets, or a loop over them, that is missing the offset at one end.
template <int missing>
void leaveOutHop(Puzzle& puzzle) {
  Adjacency table = rowColumnTable(puzzle.board.shape());
  for (int gap = 0; gap < std::ssize(table); ++gap) std::erase(table[gap], gap + missing);
  puzzle.board = Board(puzzle.board.shape(), table);
}

template <bool whiteGoesRight>
void hopForwards(Puzzle& puzzle) {
  const Shape shape = puzzle.board.shape();
  puzzle.board = Board(shape, rowColumnTable(shape), {{kWhite, whiteGoesRight}, {kBlack, !whiteGoesRight}});
}

template <int nth>
void useNamedGoal(Puzzle& puzzle) {
  const PuzzleKind kind = puzzle.notation.kind;
  puzzle.goal =
      namedGoal(goalNames(kind)[nth], kind, puzzle.board.shape(), puzzle.start).value_or(puzzle.goal);
}

constexpr auto kForTiles = std::to_array<Mistake>({
    {"row-wrap", {}, addWrappingMoves<LeftEdge::RowAbove, true, false>},
    {"row-wrap", {}, addWrappingMoves<LeftEdge::RowAbove, false, false>},
    {"row-wrap", {}, addWrappingMoves<LeftEdge::Nowhere, true, false>},
    {"negative-index", {}, addWrappingMoves<LeftEdge::RowAboveOrLast, true, true>},
    {"negative-index", {}, addWrappingMoves<LeftEdge::RowAboveOrLast, false, true>},
    {"negative-index", {}, addWrappingMoves<LeftEdge::RowsEnd, false, true>},
    {"negative-index", {}, addWrappingMoves<LeftEdge::Nowhere, false, true>},
    {"fixed-goal", {}, useNamedGoal<0>},
    {"fixed-goal", {}, useNamedGoal<1>},
    {"fixed-goal", {}, useNamedGoal<2>},
});

constexpr auto kForFrogs = std::to_array<Mistake>({
    {"short-reach", {}, hopUpTo<2>},
    {"short-reach", {}, hopUpTo<1>},
    {"short-reach", {}, leaveOutHop<3>},
    {"short-reach", {}, leaveOutHop<-3>},
    {"long-reach", {}, hopUpTo<4>},
    {"long-reach", {}, hopUpTo<kMaxCups>},
    {"negative-index", {}, wrapLeftEnd, 3},
    {"negative-index", {}, joinEnds, 3},
    {"forwards-only", {}, hopForwards<true>},
    {"forwards-only", {}, hopForwards<false>},
    {"fixed-goal", {}, useNamedGoal<0>},
});

/// These apply to both problems. They come after the wrong tables, which are more specific.
constexpr auto kSearchBugs = std::to_array<Mistake>({
    {"counts-positions", SearchBug::CountsPositions},
    {"no-start-check", SearchBug::NoStartCheck},
    {"no-route-output", SearchBug::NoRouteOutput},
    {"too-slow", SearchBug::TooSlow},
    {"too-small", SearchBug::TooSmall},
    {"not-shortest", SearchBug::NotShortest},
});

// For each wrong table there is an input that it solves in a move or two, and any two wrong tables differ
// on some input.
constexpr auto kTileInputs = std::to_array<TestInput>({
    {"1234.5678\n1234.5678\n"},
    {"1234.5678\n12345.678\n"},
    {"12345678.\n123.46758\n"},
    {"123456.78\n12345.678\n"},
    {"12345.678\n123456.78\n"},
    {".12345678\n31524.678\n"},
    {"1.2345678\n1723456.8\n"},
    {"1.2345678\n1524.3678\n"},
    {"1.2345678\n372.45168\n"},
    {".12345678\n123.45678\n"},
    {"13524678.\n46758123.\n", SearchBug::NotShortest},
    {"21345678.\n12345678.\n", SearchBug::TooSlow},
    {"8672543.1\n12345678.\n", SearchBug::TooSmall},
});

// The contest's frog inputs are always solvable.
constexpr auto kFrogInputs = std::to_array<TestInput>({
    {"WW*B\nWW*B\n"},
    {"WB*W\nWBW*\n"},
    {"WBB*\n*BBW\n"},
    {"*BBW\nWBB*\n"},
    {"BBW*W\n*BWBW\n"},
    {"WBBB*\n*BBBW\n"},
    {"*BBBBW\nWBBBB*\n"},
    {"WBBBB*\nW*BBBB\n"},
    {"*WWBBB\nBWWB*B\n"},
    {"W*WBBB\nBBWB*W\n"},
    {"WWW*BBB\nBBB*WWW\n", SearchBug::NotShortest},
    {"BBB*WWW\nWWW*BBB\n"},
    {"WWWWWWW*BBBBBBB\nBBBBBBB*WWWWWWW\n", SearchBug::TooSmall},
});

}  // namespace

std::vector<Mistake> mistakesFor(PuzzleKind problem) {
  const std::span<const Mistake> tables =
      problem == PuzzleKind::Tiles ? std::span<const Mistake>(kForTiles) : kForFrogs;
  std::vector<Mistake> all(tables.begin(), tables.end());
  for (const Mistake& bug : kSearchBugs) all.push_back(bug);
  return all;
}

std::span<const TestInput> testInputsFor(PuzzleKind problem) {
  return problem == PuzzleKind::Tiles ? std::span<const TestInput>(kTileInputs) : kFrogInputs;
}

}  // namespace hopslide
