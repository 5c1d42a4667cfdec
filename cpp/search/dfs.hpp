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
  Dfs(Problem<S>&& problem, Memory& memory)
      : p_(std::move(problem)), seen_(p_.space, memory), stack_(memory), path_(memory) {}

  Status begin() {
    seen_.insert(p_.starts[0], kOrigin);
    stack_.push({p_.starts[0], 0});
    counts_ = {.stored = 1,
               .atLeast = p_.heuristic.movesAtLeast(p_.heuristic.distance(p_.space, p_.starts[0]))};
    return p_.startsAtGoal() ? finish(p_.starts[0], 0) : Status::Running;
  }

  Status expand(auto& observer) {
    const auto [current, depth] = stack_.popBack();
    walkTo(current, depth);
    ++counts_.expanded;
    observer.expanding(current, {depth});

    // Last to first, which leaves the first move on top.
    for (Move move : std::views::reverse(p_.moves(current))) {
      const auto next = p_.space.moved(current, move.to);
      ++counts_.generated;
      if (!seen_.insert(next, cameBy(move))) {
        observer.tried(next, Outcome::Seen, {depth + 1});
        continue;
      }
      ++counts_.stored;
      if (p_.isGoal(next, GoalTest::Generate)) {
        observer.tried(next, Outcome::Goal, {depth + 1});
        return finish(next, depth + 1);
      }
      stack_.push({next, depth + 1});
      observer.tried(next, Outcome::New, {depth + 1});
    }

    if (stack_.empty()) return Status::Exhausted;
    const Entry& top = stack_.back();
    return p_.isGoal(top.state, GoalTest::Expand) ? finish(top.state, top.depth) : Status::Running;
  }

  bool reserve(std::size_t more) {
    return seen_.reserve(more) && stack_.reserve(more) && path_.reserve(more);
  }

  [[nodiscard]] const Problem<S>& problem() const { return p_; }
  [[nodiscard]] Counts counts() const { return counts_; }
  [[nodiscard]] Route route() const { return {path_.items().begin(), path_.items().end()}; }
  [[nodiscard]] std::size_t waiting() const { return stack_.size(); }

  void peek(std::size_t from, std::size_t to, auto visit) const {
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

  /// The positions last expanded at each lesser depth are its ancestors. So the path is ready when the goal
  /// is found, however long it is.
  void walkTo(const S::State& state, int depth) {
    while (std::ssize(path_) > depth) path_.popBack();
    path_.push(state.gap);
  }

  Status finish(const S::State& goal, int depth) {
    walkTo(goal, depth);
    return Status::Found;
  }

  Problem<S> p_;
  Counts counts_;
  Seen<S> seen_;
  Queue<Entry> stack_;
  Queue<Cell> path_;
};

}  // namespace hopslide
