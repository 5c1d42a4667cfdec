#include "fast_idastar/move_filter.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/random.hpp"
#include "search/hash_table.hpp"

namespace hopslide {
namespace {

/// This many sequences reach a length of about ten moves, and take a few milliseconds to list.
constexpr std::uint64_t kMaxSequences = 60'000, kBytesPerSequence = 80;
/// In `Sequence::children`, marks a move that makes a forbidden sequence.
constexpr int kRejected = -1;

/// A sequence of moves on an infinite board, with the gap starting at the origin.
struct Sequence {
  std::uint64_t effect = 0;  ///< A hash of where the tiles end up.
  int parent = 0;            ///< The sequence without its last move.
  int suffix = 0;            ///< The sequence without its first move.
  std::array<int, 4> children{};
  std::int8_t row = 0, column = 0;
  /// The bounding box of the cells that the gap has visited.
  std::int8_t top = 0, bottom = 0, left = 0, right = 0;
  bool isForbiddenPrefix = false;

  [[nodiscard]] int gap() const { return row * 64 + column; }
  [[nodiscard]] bool covers(const Sequence& other) const {
    return top <= other.top && bottom >= other.bottom && left <= other.left && right >= other.right;
  }
};

Sequence appendMove(const std::vector<Sequence>& sequences, int parent, int direction) {
  Sequence sequence = sequences[parent];
  sequence.parent = parent;
  sequence.children = {};
  sequence.isForbiddenPrefix = false;
  sequence.row = static_cast<std::int8_t>(sequence.row + kDirections[direction][0]);
  sequence.column = static_cast<std::int8_t>(sequence.column + kDirections[direction][1]);
  sequence.top = std::min(sequence.top, sequence.row);
  sequence.bottom = std::max(sequence.bottom, sequence.row);
  sequence.left = std::min(sequence.left, sequence.column);
  sequence.right = std::max(sequence.right, sequence.column);

  // A tile is identified by the cell that it started in. Undo the earlier moves to find that cell.
  int tile = sequence.gap();
  for (int at = parent; at != 0; at = sequences[at].parent) {
    if (tile == sequences[sequences[at].parent].gap()) tile = sequences[at].gap();
  }
  const auto hash = [tile](int cell) { return mix((tile + 4096) * 8192 + cell + 4096); };
  sequence.effect ^= hash(sequence.gap()) ^ hash(sequences[parent].gap());
  return sequence;
}

/// Builds the trie of allowed sequences.
std::vector<Sequence> allowedSequences(const Shape& shape, std::size_t limit) {
  std::vector<Sequence> sequences(1);
  sequences.reserve(limit + 4);
  MemoryBudget memory(UINT32_MAX);
  // Maps each effect to the index, plus 1, of the first sequence that has it.
  HashTable<std::uint64_t, int, decltype(&mix)> firstWithEffect(memory, mix);
  if (!firstWithEffect.reserve(limit + 4)) return sequences;
  firstWithEffect[0] = 1;

  for (int parent = 0; std::cmp_less(parent, sequences.size()) && sequences.size() < limit; ++parent) {
    for (int direction = 0; direction < 4; ++direction) {
      Sequence sequence = appendMove(sequences, parent, direction);
      sequence.suffix = parent == 0 ? 0 : sequences[sequences[parent].suffix].children[direction];
      sequences[parent].children[direction] = kRejected;
      if (sequence.suffix == kRejected || sequence.bottom - sequence.top >= shape.rows ||
          sequence.right - sequence.left >= shape.columns)
        continue;

      // The earlier sequence can replace this one only if it fits on the board wherever this one does.
      int& first = firstWithEffect[sequence.effect];
      if (first != 0 && sequence.covers(sequences[first - 1])) {
        for (int at = parent; at != 0; at = sequences[at].parent) sequences[at].isForbiddenPrefix = true;
        continue;
      }
      sequences[parent].children[direction] = static_cast<int>(sequences.size());
      sequences.push_back(sequence);
      if (first == 0) first = static_cast<int>(sequences.size());
    }
  }
  return sequences;
}

}  // namespace

std::size_t MoveFilter::maxSequencesFor(std::uint64_t bytes) {
  return std::min(kMaxSequences, bytes / kBytesPerSequence);
}

/// As in Aho–Corasick, a state is the longest suffix of the moves so far that is a prefix of a forbidden
/// sequence.
MoveFilter::MoveFilter(const Shape& shape, std::size_t maxSequences) {
  const std::vector<Sequence> sequences = allowedSequences(shape, maxSequences);
  std::vector<State> stateOf(sequences.size(), kInitial);
  State states = 1;
  for (std::size_t at = 1; at < sequences.size(); ++at)
    stateOf[at] = sequences[at].isForbiddenPrefix ? states++ : stateOf[sequences[at].suffix];

  rows_.resize(states);
  for (std::size_t at = 0; at < sequences.size(); ++at) {
    if (at > 0 && !sequences[at].isForbiddenPrefix) continue;
    for (int direction = 0; direction < 4; ++direction) {
      const int child = sequences[at].children[direction];
      if (child == kRejected) continue;
      rows_[stateOf[at]].allowed |= 1U << direction;
      rows_[stateOf[at]].after[direction] = stateOf[child];
    }
  }
}

}  // namespace hopslide
