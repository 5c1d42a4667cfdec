// Inside a namespace, a program's `main` is an ordinary function. Every standard header that the
// programs use must be included first, so that its guard keeps it out of that namespace.
#include <cctype>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "notation/writer.hpp"
#include "reference.hpp"

namespace textbook_tiles {
#include "../../textbook/tiles/tiles.cpp"  // NOLINT(bugprone-suspicious-include)
}

namespace textbook_frogs {
#include "../../textbook/frogs/frogs.cpp"  // NOLINT(bugprone-suspicious-include)
}

int hopslide::reference::textbookMoves(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  const auto fewestMoves = isRow(shape) ? textbook_frogs::fewestMoves : textbook_tiles::fewestMoves;
  return fewestMoves(write(shape, puzzle.start), write(shape, puzzle.goal));
}
