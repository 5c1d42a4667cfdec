#pragma once

#include <algorithm>
#include <cstdint>

#include "puzzle/space.hpp"
#include "search/hash_table.hpp"

namespace hopslide {

/// What a search notes on a position: the move that leads back towards the start. That one small
/// number gives both "have I seen this?" and, followed to the end, the path.
/// An enum, since a store to a plain byte would make the compiler reload everything else.
enum Mark : std::uint8_t { kUnseen, kOrigin, kFirstMove };

constexpr Mark markFor(Move move) { return Mark(kFirstMove + move.back); }

/// The marks of a space too large to number, in a hash table.
template <Space S>
class Seen {
 public:
  Seen(const S& space, MemoryBudget& memory) : marks_(memory, {&space}) {}

  [[nodiscard]] bool reserve(std::size_t more) { return marks_.reserve(more); }
  [[nodiscard]] Mark mark(const S::State& state) const { return marks_.get(state.words); }

  /// Marks a position, unless it has a mark. Says whether it was new.
  bool insert(const S::State& state, Mark mark) {
    Mark& slot = marks_[state.words];
    if (slot != kUnseen) return false;
    slot = mark;
    return true;
  }

 private:
  using Words = decltype(S::State::words);
  struct Hash {
    const S* space;
    std::uint64_t operator()(const Words& words) const { return space->key({.words = words}); }
  };

  HashTable<Words, Mark, Hash> marks_;
};

/// The marks of a numbered space, in an array.
template <DenseSpace S>
class Seen<S> {
 public:
  Seen(const S& space, MemoryBudget& memory) : space_(&space), marks_(memory, space.size()) {}

  [[nodiscard]] bool reserve(std::size_t /*more*/) const { return !marks_.empty(); }
  [[nodiscard]] Mark mark(const S::State& state) const { return marks_[space_->key(state)]; }

  /// Stores either way: whether a position is new is a branch that a processor would often guess wrong.
  bool insert(const S::State& state, Mark mark) {
    Mark& slot = marks_[space_->key(state)];
    const Mark before = slot;
    slot = before == kUnseen ? mark : before;
    return before == kUnseen;
  }

 private:
  const S* space_;
  Buffer<Mark> marks_;
};

/// Follows the marks back from `state`, and gives the route from the search's origin to it.
template <Space S>
Route routeTo(typename S::State state, const Seen<S>& seen, const S& space, const Board& board) {
  Route route(1, state.gap);
  for (Mark mark = seen.mark(state); mark >= kFirstMove; mark = seen.mark(state)) {
    state = space.moved(state, board.cameFrom(state.gap, mark - kFirstMove));
    route.push_back(state.gap);
  }
  std::ranges::reverse(route);
  return route;
}

}  // namespace hopslide
