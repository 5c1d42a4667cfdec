#include "fast_idastar/move_filter.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/random.hpp"
#include "search/hash_table.hpp"

namespace hopslide {
namespace {

/// Some ten moves long, in a few milliseconds.
constexpr std::uint64_t kMostRuns = 60'000, kBytesPerRun = 80;
constexpr int kRejected = -1;

/// A run of moves on an endless board, from the origin.
struct Run {
  std::uint64_t effect = 0;  ///< A hash of where the tiles now are.
  int parent = 0;            ///< The run without its last move,
  int suffix = 0;            ///< and without its first.
  std::array<int, 4> children{};
  std::int8_t row = 0, column = 0;
  std::int8_t top = 0, bottom = 0, left = 0, right = 0;  ///< Around all that the gap has visited.
  bool beginsForbidden = false;

  [[nodiscard]] int gap() const { return row * 64 + column; }
  [[nodiscard]] bool covers(const Run& other) const {
    return top <= other.top && bottom >= other.bottom && left <= other.left && right >= other.right;
  }
};

Run extended(const std::vector<Run>& runs, int parent, int direction) {
  Run run = runs[parent];
  run.parent = parent;
  run.children = {};
  run.beginsForbidden = false;
  run.row = static_cast<std::int8_t>(run.row + kDirections[direction][0]);
  run.column = static_cast<std::int8_t>(run.column + kDirections[direction][1]);
  run.top = std::min(run.top, run.row);
  run.bottom = std::max(run.bottom, run.row);
  run.left = std::min(run.left, run.column);
  run.right = std::max(run.right, run.column);

  // A tile is named by the cell that it began in: undo the earlier moves to find that.
  int tile = run.gap();
  for (int at = parent; at != 0; at = runs[at].parent) {
    if (tile == runs[runs[at].parent].gap()) tile = runs[at].gap();
  }
  const auto hash = [tile](int cell) { return mix((tile + 4096) * 8192 + cell + 4096); };
  run.effect ^= hash(run.gap()) ^ hash(runs[parent].gap());
  return run;
}

/// The trie of the runs that are allowed.
std::vector<Run> allowedRuns(const Shape& shape, std::size_t most) {
  std::vector<Run> runs(1);
  runs.reserve(most + 4);
  Memory memory(UINT32_MAX);
  Table<std::uint64_t, int, decltype(&mix)> firstWith(memory, mix);  // By effect: a run's index, plus 1.
  if (!firstWith.reserve(most + 4)) return runs;
  firstWith[0] = 1;

  for (int parent = 0; std::cmp_less(parent, runs.size()) && runs.size() < most; ++parent) {
    for (int direction = 0; direction < 4; ++direction) {
      Run run = extended(runs, parent, direction);
      run.suffix = parent == 0 ? 0 : runs[runs[parent].suffix].children[direction];
      runs[parent].children[direction] = kRejected;
      if (run.suffix == kRejected || run.bottom - run.top >= shape.rows ||
          run.right - run.left >= shape.columns)
        continue;

      // The earlier run can stand in only if it fits wherever this one does.
      int& first = firstWith[run.effect];
      if (first != 0 && run.covers(runs[first - 1])) {
        for (int at = parent; at != 0; at = runs[at].parent) runs[at].beginsForbidden = true;
        continue;
      }
      runs[parent].children[direction] = static_cast<int>(runs.size());
      runs.push_back(run);
      if (first == 0) first = static_cast<int>(runs.size());
    }
  }
  return runs;
}

}  // namespace

std::size_t MoveFilter::runsWithin(std::uint64_t bytes) { return std::min(kMostRuns, bytes / kBytesPerRun); }

/// As in Aho–Corasick, a state is the longest ending of the moves so far that begins a forbidden run.
MoveFilter::MoveFilter(const Shape& shape, std::size_t mostRuns) {
  const std::vector<Run> runs = allowedRuns(shape, mostRuns);
  std::vector<State> stateOf(runs.size(), kInitial);
  State states = 1;
  for (std::size_t at = 1; at < runs.size(); ++at)
    stateOf[at] = runs[at].beginsForbidden ? states++ : stateOf[runs[at].suffix];

  rows_.resize(states);
  for (std::size_t at = 0; at < runs.size(); ++at) {
    if (at > 0 && !runs[at].beginsForbidden) continue;
    for (int direction = 0; direction < 4; ++direction) {
      const int child = runs[at].children[direction];
      if (child == kRejected) continue;
      rows_[stateOf[at]].allowed |= 1U << direction;
      rows_[stateOf[at]].after[direction] = stateOf[child];
    }
  }
}

}  // namespace hopslide
