// The baseline for 15-puzzles: IDA* with the Manhattan distance, as Korf ran it in 1985.
// Reads boards of 16 numbers, whose goal is 0 1 2 … 15, and prints the moves and nodes for each.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace {

std::array<int, 16> tiles;
std::array<std::array<int, 16>, 16> away;
std::uint64_t nodes;

bool search(int gap, int gapBefore, int estimate, int left);

inline bool tryMove(int gap, int to, int estimate, int left) {
  const int tile = tiles[to], after = estimate + away[tile][gap] - away[tile][to];
  ++nodes;
  if (after >= left) return false;
  tiles[gap] = tile;
  const bool isFound = after == 0 || search(to, gap, after, left - 1);
  tiles[to] = tile;
  return isFound;
}

bool search(int gap, int gapBefore, int estimate, int left) {
  return (gap >= 4 && gap - 4 != gapBefore && tryMove(gap, gap - 4, estimate, left)) ||
         (gap % 4 > 0 && gap - 1 != gapBefore && tryMove(gap, gap - 1, estimate, left)) ||
         (gap % 4 < 3 && gap + 1 != gapBefore && tryMove(gap, gap + 1, estimate, left)) ||
         (gap < 12 && gap + 4 != gapBefore && tryMove(gap, gap + 4, estimate, left));
}

}  // namespace

int main() {
  for (int tile = 1; tile < 16; ++tile) {
    for (int cell = 0; cell < 16; ++cell)
      away[tile][cell] = std::abs(tile / 4 - cell / 4) + std::abs(tile % 4 - cell % 4);
  }
  while (true) {
    int gap = 0, estimate = 0;
    for (int cell = 0; cell < 16; ++cell) {
      if (!(std::cin >> tiles[cell])) return 0;
      if (tiles[cell] == 0) gap = cell;
      estimate += away[tiles[cell]][cell];
    }
    nodes = 0;
    int bound = estimate;
    while (estimate > 0 && !search(gap, -1, estimate, bound)) bound += 2;
    std::cout << bound << ' ' << nodes << '\n';
  }
}
