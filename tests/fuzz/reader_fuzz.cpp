// The libFuzzer target: any bytes, as a puzzle, as its goal and as moves. `npm test fuzz` runs it.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "notation/moves.hpp"
#include "notation/reader.hpp"
#include "notation/writer.hpp"

namespace {

using namespace hopslide;

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "not true: %s\n", claim);
  std::abort();
}

void checkPuzzle(const Result<Puzzle>& puzzle) {
  if (!puzzle) return;
  const Shape& shape = puzzle->board.shape();
  for (const Position& position : {puzzle->start, puzzle->goal}) {
    require(std::ssize(position) == shape.cells(), "a position fills its board");
    require(std::ranges::count(position, kGap) == 1, "a position has one gap");
  }
  const Result<Puzzle> again = readPuzzle(write(shape, puzzle->start) + "\n" + write(shape, puzzle->goal));
  require(
      again && again->board.shape() == shape && again->start == puzzle->start && again->goal == puzzle->goal,
      "what is read, written and read again is the same");
}

void checkMoves(const Puzzle& puzzle, std::string_view moves) {
  const Result<Followed> followed = followMoves(puzzle, moves, "auto");
  if (!followed) return;
  const Route& route = followed->route;
  require(route.at(0) == gapOf(puzzle.start), "a route begins at the start");
  for (std::size_t step = 1; step < route.size(); ++step)
    require(puzzle.board.allows(route[step - 1], route[step]), "a route holds only legal moves");
}

}  // namespace

/// An "@" parts the puzzle from a text that is tried as its moves and as its goal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::string_view text = input.substr(0, input.find('@'));
  const Result<Puzzle> puzzle = readPuzzle(text);
  checkPuzzle(puzzle);
  if (text.size() == size) return 0;

  const std::string_view more = input.substr(text.size() + 1);
  if (puzzle) checkMoves(*puzzle, more);
  const Size stated{1 + static_cast<int>(size % 3), 3};
  checkPuzzle(readPuzzle(text, {.goal = std::string(more), .size = stated}));
  return 0;
}
