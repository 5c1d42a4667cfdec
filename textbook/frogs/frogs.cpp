// Frogs and cups: the fewest hops from the first line to the second, or -1.
#include <cctype>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
using namespace std;

int fewestMoves(const string& start, const string& goal) {
  if (start == goal) return 0;
  queue<pair<string, int> > waiting;  // a position, and the moves that it took
  set<string> seen;
  waiting.push(make_pair(start, 0));
  seen.insert(start);

  while (!waiting.empty()) {
    string position = waiting.front().first;
    int moves = waiting.front().second;
    waiting.pop();

    // A frog can hop in from up to three cups away, on either side.
    int gap = static_cast<int>(position.find('*'));
    for (int cell = gap - 3; cell <= gap + 3; cell++) {
      if (cell == gap || cell < 0 || cell >= static_cast<int>(position.size())) continue;
      string next = position;
      swap(next[gap], next[cell]);
      if (next == goal) return moves + 1;
      // Mark a position as it joins the queue, so that it joins only once.
      if (seen.insert(next).second) waiting.push(make_pair(next, moves + 1));
    }
  }
  return -1;  // The two rows do not hold the same frogs.
}

int main() {
  string start, goal;
  cin >> start >> goal;
  for (size_t cup = 0; cup < start.size(); cup++) start[cup] = static_cast<char>(toupper(start[cup]));
  for (size_t cup = 0; cup < goal.size(); cup++) goal[cup] = static_cast<char>(toupper(goal[cup]));
  cout << fewestMoves(start, goal) << '\n';
  return 0;
}
