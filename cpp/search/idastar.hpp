#pragma once

#include <algorithm>
#include <limits>
#include <ranges>

#include "search/problem.hpp"
#include "search/queue.hpp"

namespace hopslide {

/// IDA*: depth-first search that turns back where moves so far plus estimated moves left pass a
/// bound, and starts again with the least bound that would have gone further. It remembers no
/// positions but those on its stack. With no estimate it is iterative deepening.
template <Space S>
class IdaStar {
 public:
  IdaStar(Problem<S>&& problem, Memory& memory) : p_(std::move(problem)), stack_(memory) {}

  Status begin() {
    counts_.stored = 1;
    restart(noteOn(root()).estimate);
    return p_.startsAtGoal() ? finish(stack_.back()) : Status::Running;
  }

  Status expand(auto& observer) {
    const Entry current = stack_.popBack();
    route_[current.depth] = current.state.gap;
    ++counts_.expanded;
    observer.expanding(current.state, noteOn(current));

    // Last to first, which leaves the first move on top.
    for (Move move : std::views::reverse(p_.moves(current.state))) {
      Entry next{p_.space.moved(current.state, move.to), current.depth + 1};
      next.distance = p_.heuristic.distanceAfter(current.distance, current.state.gap, p_.space, next.state);
      const Note note = noteOn(next);
      ++counts_.generated;
      if (current.depth > 0 && move.to == route_[current.depth - 1]) {
        observer.tried(next.state, Outcome::Seen, note);
      } else if (note.depth + note.estimate > bound()) {
        nextBound_ = std::min(nextBound_, note.depth + note.estimate);
        observer.tried(next.state, Outcome::TooFar, note);
      } else if (p_.isGoal(next.state, GoalTest::Generate)) {
        observer.tried(next.state, Outcome::Goal, note);
        return finish(next);
      } else {
        stack_.push(next);
        counts_.stored = std::max<std::uint64_t>(counts_.stored, stack_.size() + next.depth);
        observer.tried(next.state, Outcome::New, note);
      }
    }

    if (stack_.empty()) {
      if (nextBound_ == kNoBound) return Status::Exhausted;
      restart(nextBound_);
    }
    return p_.isGoal(stack_.back().state, GoalTest::Expand) ? finish(stack_.back()) : Status::Running;
  }

  bool reserve(std::size_t more) { return stack_.reserve(more); }

  [[nodiscard]] const Problem<S>& problem() const { return p_; }
  [[nodiscard]] Counts counts() const { return counts_; }
  [[nodiscard]] Route route() const { return route_; }
  [[nodiscard]] std::size_t waiting() const { return stack_.size(); }

  void peek(std::size_t from, std::size_t to, auto visit) const {
    for (std::size_t at = from; at < to; ++at) {
      const Entry& entry = stack_[waiting() - 1 - at];
      visit(entry.state, noteOn(entry));
    }
  }

 private:
  static constexpr int kNoBound = std::numeric_limits<int>::max();

  struct Entry {
    S::State state;
    int depth;
    int distance;
  };

  [[nodiscard]] Entry root() const {
    return {p_.starts[0], 0, p_.heuristic.distance(p_.space, p_.starts[0])};
  }
  [[nodiscard]] int bound() const { return counts_.atLeast; }
  [[nodiscard]] Note noteOn(const Entry& entry) const {
    return {entry.depth, p_.estimate(entry.state, entry.distance)};
  }

  void restart(int bound) {
    counts_.atLeast = bound;
    nextBound_ = kNoBound;
    route_.resize(bound + 1);
    stack_.push(root());
  }

  Status finish(const Entry& goal) {
    route_[goal.depth] = goal.state.gap;
    route_.resize(goal.depth + 1);
    return Status::Found;
  }

  Problem<S> p_;
  Counts counts_;
  Queue<Entry> stack_;
  Route route_;  ///< The way to the position last expanded.
  int nextBound_ = kNoBound;
};

}  // namespace hopslide
