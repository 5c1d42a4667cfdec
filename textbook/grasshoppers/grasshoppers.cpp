// Grasshoppers on a ring of plates (跳蚱蜢): the fewest hops from the first line to the second, or -1.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
using namespace std;

int fewestMoves(const string& start, const string& goal) {
  const int plates = static_cast<int>(start.size());
  if (start == goal) return 0;
  queue<pair<string, int> > waiting;  // a position, and the moves that it took
  set<string> seen;
  waiting.emplace(start, 0);
  seen.insert(start);

  while (!waiting.empty()) {
    string position = waiting.front().first;
    int moves = waiting.front().second;
    waiting.pop();

    // From the next plate or the one beyond it, either way round.
    const int gap = static_cast<int>(position.find('.'));
    for (int away : {-2, -1, 1, 2}) {
      string next = position;
      swap(next[gap], next[(gap + away + plates) % plates]);
      if (next == goal) return moves + 1;
      if (seen.insert(next).second) waiting.emplace(next, moves + 1);
    }
  }
  return -1;
}

int main() {
  string start, goal;
  cin >> start >> goal;
  cout << fewestMoves(start, goal) << '\n';
  return 0;
}
