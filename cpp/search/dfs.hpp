#pragma once

#include <ranges>

#include "search/problem.hpp"
#include "search/queue.hpp"
#include "search/seen.hpp"

namespace hopslide {

/// Depth-first search: BFS with a stack for its queue. It finds a path, but seldom a short one.
template <Space S>
class Dfs {
 public:
  HOPSLIDE_COLD Dfs(Problem<S>&& problem, Memory& memory)
      : p_(std::move(problem)), seen_(p_.space, memory), stack_(memory) {}

  HOPSLIDE_COLD Status begin() {
    seen_.insert(p_.start, kOrigin);
    stack_.push({p_.start, 0});
    counts_ = {.stored = 1, .atLeast = p_.heuristic.movesAtLeast(p_.heuristic.distance(p_.space, p_.start))};
    return p_.startsAtGoal() ? Status::Found : Status::Running;
  }

  Status expand(auto& observer) {
    const auto [current, depth] = stack_.popBack();
    ++counts_.expanded;
    observer.expanding(current, {depth});

    // Last to first, which leaves the first move on top.
    for (Move move : std::views::reverse(p_.board.moves(current.gap))) {
      const auto next = p_.space.moved(current, move.to);
      ++counts_.generated;
      if (!seen_.insert(next, cameBy(move))) {
        observer.tried(next, Outcome::Seen, {depth + 1});
        continue;
      }
      ++counts_.stored;
      if (p_.isGoal(next, GoalTest::Generate)) {
        observer.tried(next, Outcome::Goal, {depth + 1});
        return Status::Found;
      }
      stack_.push({next, depth + 1});
      observer.tried(next, Outcome::New, {depth + 1});
    }

    if (stack_.empty()) return Status::Exhausted;
    return p_.isGoal(stack_.back().state, GoalTest::Expand) ? Status::Found : Status::Running;
  }

  bool reserve(std::size_t more) { return seen_.reserve(more) && stack_.reserve(more); }

  [[nodiscard]] const Problem<S>& problem() const { return p_; }
  [[nodiscard]] Counts counts() const { return counts_; }
  [[nodiscard]] Route route() const { return routeTo(p_.goal, seen_, p_.space, p_.board); }
  [[nodiscard]] std::size_t waiting() const { return stack_.size(); }

  HOPSLIDE_COLD void peek(std::size_t from, std::size_t to, auto visit) const {
    for (std::size_t at = from; at < to; ++at) {
      const Entry& entry = stack_[waiting() - 1 - at];
      visit(entry.state, Note{entry.depth});
    }
  }

 private:
  struct Entry {
    S::State state;
    int depth;
  };

  Problem<S> p_;
  Counts counts_;
  Seen<S> seen_;
  Queue<Entry> stack_;
};

}  // namespace hopslide
