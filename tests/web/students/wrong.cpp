// Students' programs for the tiles and the frogs, with the mistake that the first argument names.
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

bool leavesRow(int p, int d, const string& mistake) {
  if (mistake == "flat-offsets") return false;
  return (d == -1 && p % 3 == 0) || (mistake != "left-edge-only" && d == 1 && p % 3 == 2);
}

int main(int /*argc*/, char** argv) {
  const string mistake = argv[1];
  string a, b;
  cin >> a >> b;
  const bool tiles = a.find('.') != string::npos;
  if (mistake == "sample-goal") b = "12345678.";
  const int n = static_cast<int>(a.size());
  vector<int> steps = {-1, 1, -3, 3};
  if (!tiles) steps = {-3, -2, -1, 1, 2, 3};
  if (mistake == "over-one") steps = {-2, -1, 1, 2};

  vector<string> q = {a};
  map<string, int> dist = {{a, 0}};
  for (size_t head = 0; head < q.size(); head++) {
    const string s = q[head];
    if (s == b) {
      cout << dist[s] << '\n';
      return 0;
    }
    const int p = static_cast<int>(s.find(tiles ? '.' : '*'));
    for (const int d : steps) {
      const int np = p + d;
      if (np < 0 || np >= n || (tiles && leavesRow(p, d, mistake))) continue;
      string t = s;
      swap(t[p], t[np]);
      if (!dist.emplace(t, dist[s] + 1).second) continue;
      if (mistake == "small-array" && q.size() == 20000) abort();
      q.push_back(t);
    }
  }
  if (mistake != "falls-off-the-end") cout << -1 << '\n';
  return 0;
}
