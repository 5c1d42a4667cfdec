// The baseline for 15-puzzles: IDA* with the Manhattan distance, as Korf ran it in 1985.
// Reads boards of 16 numbers, whose goal is 0 1 2 … 15, and prints the moves and nodes for each.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace {

std::array<int, 16> tiles;
std::array<std::array<int, 16>, 16> distanceHome;
std::uint64_t nodes;

bool search(int gap, int gapBefore, int estimate, int movesLeft);

inline bool tryMove(int gap, int to, int estimate, int movesLeft) {
  const int tile = tiles[to], after = estimate + distanceHome[tile][gap] - distanceHome[tile][to];
  ++nodes;
  if (after >= movesLeft) return false;
  tiles[gap] = tile;
  const bool isFound = after == 0 || search(to, gap, after, movesLeft - 1);
  tiles[to] = tile;
  return isFound;
}

bool search(int gap, int gapBefore, int estimate, int movesLeft) {
  return (gap >= 4 && gap - 4 != gapBefore && tryMove(gap, gap - 4, estimate, movesLeft)) ||
         (gap % 4 > 0 && gap - 1 != gapBefore && tryMove(gap, gap - 1, estimate, movesLeft)) ||
         (gap % 4 < 3 && gap + 1 != gapBefore && tryMove(gap, gap + 1, estimate, movesLeft)) ||
         (gap < 12 && gap + 4 != gapBefore && tryMove(gap, gap + 4, estimate, movesLeft));
}

}  // namespace

int main() {
  for (int tile = 1; tile < 16; ++tile) {
    for (int cell = 0; cell < 16; ++cell)
      distanceHome[tile][cell] = std::abs(tile / 4 - cell / 4) + std::abs(tile % 4 - cell % 4);
  }
  while (true) {
    int gap = 0, estimate = 0;
    for (int cell = 0; cell < 16; ++cell) {
      if (!(std::cin >> tiles[cell])) return 0;
      if (tiles[cell] == 0) gap = cell;
      estimate += distanceHome[tiles[cell]][cell];
    }
    nodes = 0;
    int bound = estimate;
    while (estimate > 0 && !search(gap, -1, estimate, bound)) bound += 2;
    std::cout << bound << ' ' << nodes << '\n';
  }
}
