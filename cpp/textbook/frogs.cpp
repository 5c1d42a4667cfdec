// Frogs and cups (青蛙跳杯子): the fewest hops from the first line to the second, or -1.
#include <cctype>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int fewestMoves(const string& start, const string& goal) {
  // The cups from which a frog can hop into each cup: up to three away, on either side.
  const int cups = static_cast<int>(start.size());
  vector<vector<int>> adjacent(cups);
  for (int cup = 0; cup < cups; cup++)
    for (int from = cup - 3; from <= cup + 3; from++)
      if (from != cup && from >= 0 && from < cups) adjacent[cup].push_back(from);

  if (start == goal) return 0;
  queue<pair<string, int>> waiting;  // a position, and the moves that it took
  set<string> seen;
  waiting.emplace(start, 0);
  seen.insert(start);

  while (!waiting.empty()) {
    string position = waiting.front().first;
    int moves = waiting.front().second;
    waiting.pop();

    size_t gap = position.find('*');
    for (int cell : adjacent[gap]) {
      string next = position;
      swap(next[gap], next[cell]);
      if (next == goal) return moves + 1;
      // Mark a position as it joins the queue, so that it joins only once.
      if (seen.insert(next).second) waiting.emplace(next, moves + 1);
    }
  }
  return -1;  // The two rows do not hold the same frogs.
}

int main() {
  string start, goal;
  cin >> start >> goal;
  for (char& frog : start) frog = static_cast<char>(toupper(frog));
  for (char& frog : goal) frog = static_cast<char>(toupper(frog));
  cout << fewestMoves(start, goal) << '\n';
  return 0;
}
