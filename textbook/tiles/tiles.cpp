// Sliding tiles: the fewest moves from the first line to the second, or -1.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
using namespace std;

int fewestMoves(const string& start, const string& goal) {
  // The cells beside each cell, counted row by row from 0.
  const char* adjacent[] = {"13", "024", "15", "046", "1357", "248", "37", "468", "57"};

  if (start == goal) return 0;
  queue<pair<string, int> > waiting;  // a position, and the moves that it took
  set<string> seen;
  waiting.push(make_pair(start, 0));
  seen.insert(start);

  while (!waiting.empty()) {
    string position = waiting.front().first;
    int moves = waiting.front().second;
    waiting.pop();

    size_t gap = position.find('.');
    for (const char* cell = adjacent[gap]; *cell != 0; cell++) {
      string next = position;
      swap(next[gap], next[*cell - '0']);
      if (next == goal) return moves + 1;
      // Mark a position as it joins the queue, so that it joins only once.
      if (seen.insert(next).second) waiting.push(make_pair(next, moves + 1));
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
