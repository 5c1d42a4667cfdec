#pragma once

#include "search/problem.hpp"
#include "search/queue.hpp"
#include "search/seen.hpp"

namespace hopslide {

/// Breadth-first search. The queue holds positions in order of depth, so the first path that
/// reaches the goal is a shortest one.
template <Space S>
class Bfs {
 public:
  Bfs(Problem<S>&& problem, Memory& memory)
      : p_(std::move(problem)), seen_(p_.space, memory), queue_(memory) {}

  Status begin() {
    seen_.insert(p_.start, kOrigin);
    queue_.push(p_.start);
    return p_.startsAtGoal() ? Status::Found : Status::Running;
  }

  Status expand(auto& observer) {
    const auto current = queue_.popFront();
    observer.expanding(current, {depth_});

    const auto moves = p_.board.moves(current.gap);
    for (const Move& move : moves) {
      const auto next = p_.space.moved(current, move.to);
      const bool isNew = seen_.insert(next, cameBy(move));
      queue_.pushIf(isNew, next);
      if (p_.isGoal(next, GoalTest::Generate)) {
        generated_ += &move - moves.data() + 1;
        observer.tried(next, Outcome::Goal, {depth_ + 1});
        return Status::Found;
      }
      observer.tried(next, isNew ? Outcome::New : Outcome::Seen, {depth_ + 1});
    }
    generated_ += moves.size();

    if (queue_.popped() == layerEnd_) {
      if (queue_.empty()) return Status::Exhausted;
      layerEnd_ = queue_.pushed();
      ++depth_;
    }
    return p_.isGoal(queue_[0], GoalTest::Expand) ? Status::Found : Status::Running;
  }

  bool reserve(std::size_t more) { return seen_.reserve(more) && queue_.reserve(more); }

  [[nodiscard]] const Problem<S>& problem() const { return p_; }
  [[nodiscard]] Counts counts() const {
    return {queue_.popped(), generated_, queue_.pushed(), depth_ + int{p_.goalTest == GoalTest::Generate}};
  }

  [[nodiscard]] Route route() const { return routeTo(p_.goal, seen_, p_.space, p_.board); }
  [[nodiscard]] std::size_t waiting() const { return queue_.size(); }

  void peek(std::size_t from, std::size_t to, auto visit) const {
    for (std::size_t at = from; at < to; ++at) {
      visit(queue_[at], Note{depth_ + int{queue_.popped() + at >= layerEnd_}});
    }
  }

 private:
  Problem<S> p_;
  Seen<S> seen_;
  Queue<typename S::State> queue_;
  int depth_ = 0;
  std::uint64_t generated_ = 0;
  std::size_t layerEnd_ = 1;  ///< How many positions lie at this depth or less.
};

}  // namespace hopslide
