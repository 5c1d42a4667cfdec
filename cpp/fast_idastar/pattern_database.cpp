#include "fast_idastar/pattern_database.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace hopslide {

PatternDatabase::PatternDatabase(const Shape& shape, const std::vector<Cell>& homes, Cell gapHome)
    : tiles_(static_cast<int>(homes.size())), columns_(shape.columns), all_((1U << shape.cells()) - 1) {
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell % columns_ != 0) notFirstColumn_ |= 1U << cell;
    if (cell % columns_ != columns_ - 1) notLastColumn_ |= 1U << cell;
  }
  for (int tile = 0; tile < tiles_; ++tile) goal_.pattern |= Pattern{homes[tile]} << (4 * tile);
  for (int cell = 0; cell < shape.cells(); ++cell)
    neighbours_[cell] = static_cast<CellSet>(neighboursOf(1U << cell));
  goal_ = stateOf(goal_.pattern, gapHome);
}

inline std::uint32_t PatternDatabase::neighboursOf(std::uint32_t cells) const {
  return (cells << columns_) | (cells >> columns_) | ((cells & notLastColumn_) << 1) |
         ((cells & notFirstColumn_) >> 1);
}

inline PatternDatabase::AbstractState PatternDatabase::stateOf(Pattern pattern, Cell gap) const {
  std::uint32_t free = all_;
  for (int shift = 0; shift < 4 * tiles_; shift += 4) free ^= 1U << ((pattern >> shift) & 15);
  std::uint32_t region = (1U << gap) | (neighbours_[gap] & free);
  for (std::uint32_t before = 0; region != before && region != free;) {
    before = region;
    region |= neighboursOf(region) & free;
    region |= neighboursOf(region) & free;
  }
  return {pattern, static_cast<CellSet>(region)};
}

/// Calls `visit(pattern, gap)` for each move of a chosen tile into the gap's region.
inline void PatternDatabase::forEachMove(AbstractState state, auto visit) const {
  // Collect the moves as a bit for each tile and cell, four tiles to a word. This needs fewer loops, and
  // the exit from each loop is a mispredicted branch.
  for (int first = 0; first < tiles_; first += 4) {
    std::uint64_t moves = 0;
    for (int tile = first; tile < std::min(first + 4, tiles_); ++tile) {
      moves |= std::uint64_t(neighbours_[(state.pattern >> (4 * tile)) & 15] & state.region)
               << (16 * (tile - first));
    }
    for (; moves != 0; moves &= moves - 1) {
      const int move = std::countr_zero(moves), shift = 4 * (first + move / 16);
      const Cell from = (state.pattern >> shift) & 15;
      visit(state.pattern ^ ((from ^ (move % 16)) << shift), from);
    }
  }
}

inline void PatternDatabase::enqueue(AbstractState state, int distance) {
  seen_[state.pattern] |= state.region;
  if ((distance & 2) != 0) bits_[state.pattern] |= state.region;
  queue_.push(state);
}

/// Most moves lead to states that have been seen, so a first loop filters those out without branching.
inline void PatternDatabase::expand(std::size_t count) {
  struct Candidate {
    Pattern pattern;
    Cell gap;
  };
  std::array<Candidate, kBatchSize * kMaxMoves> candidates;
  Candidate* end = candidates.data();
  const CellSet* const seen = &seen_[0];
  for (; count > 0; --count) {
    forEachMove(queue_.popFront(), [&](Pattern pattern, Cell gap) {
      *end = {pattern, gap};
      end += (~seen[pattern] >> gap) & 1;
    });
  }
  for (const auto& [pattern, gap] : std::span(candidates.data(), end)) {
    if (((seen[pattern] >> gap) & 1) == 0) enqueue(stateOf(pattern, gap), depth_ + 1);
  }
}

bool PatternDatabase::build(std::uint64_t budget) {
  if (bits_.empty()) {
    seen_ = {memory_, bytesFor(tiles_) / sizeof(CellSet)};
    if (seen_.empty() || !queue_.reserve(1)) return false;
    bits_ = {memory_, seen_.size()};
    if (bits_.empty()) return false;
    enqueue(goal_, 0);
  }
  while (budget > 0 && !queue_.empty()) {
    const std::size_t count = std::min<std::uint64_t>({budget, kBatchSize, layerEnd_ - queue_.popped()});
    if (!queue_.reserve(count * kMaxMoves)) return false;
    expand(count);
    budget -= count;
    if (queue_.popped() == layerEnd_) {
      layerEnd_ = queue_.pushed();
      ++depth_;
    }
  }
  if (queue_.empty()) {
    seen_ = {};
    queue_ = Queue<AbstractState>(memory_);
  }
  return true;
}

int PatternDatabase::distance(Pattern pattern, Cell gap) const {
  // The distance has the same parity as the tiles' Manhattan distance, which gives its bit 0.
  int parity = 0;
  for (int shift = 0; shift < 4 * tiles_; shift += 4) {
    for (const Pattern cell : {(pattern >> shift) & 15, (goal_.pattern >> shift) & 15}) {
      parity += static_cast<int>(cell) / columns_ + static_cast<int>(cell) % columns_;
    }
  }
  const int lowBits = ((bits_[pattern] >> gap) & 1) * 2 + parity % 2;

  int steps = 0;
  for (AbstractState state = stateOf(pattern, gap);
       state.pattern != goal_.pattern || state.region != goal_.region;) {
    const bool wanted = ((lowBits - ++steps) & 2) != 0;
    forEachMove(state, [&](Pattern next, Cell nextGap) {
      if ((((bits_[next] >> nextGap) & 1) != 0) == wanted) state = stateOf(next, nextGap);
    });
  }
  return steps;
}

}  // namespace hopslide
