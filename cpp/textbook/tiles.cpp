// Sliding tiles (九宫重排): the fewest moves from the first line to the second, or -1.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int fewestMoves(const string& start, const string& goal) {
  // The cells beside each cell:  0 1 2
  //                              3 4 5
  //                              6 7 8
  const vector<vector<int>> adjacent = {
      {1, 3},    {0, 2, 4},    {1, 5},     //
      {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8},  //
      {3, 7},    {4, 6, 8},    {5, 7},
  };

  if (start == goal) return 0;
  queue<pair<string, int>> waiting;  // a position, and the moves that it took
  set<string> seen;
  waiting.emplace(start, 0);
  seen.insert(start);

  while (!waiting.empty()) {
    string position = waiting.front().first;
    int moves = waiting.front().second;
    waiting.pop();

    size_t gap = position.find('.');
    for (int cell : adjacent[gap]) {
      string next = position;
      swap(next[gap], next[cell]);
      if (next == goal) return moves + 1;
      // Mark a position as it joins the queue, so that it joins only once.
      if (seen.insert(next).second) waiting.emplace(next, moves + 1);
    }
  }
  return -1;  // Half of all arrangements cannot be reached.
}

int main() {
  string start, goal;
  cin >> start >> goal;
  cout << fewestMoves(start, goal) << '\n';
  return 0;
}
