#pragma once

#include "search/problem.hpp"
#include "search/queue.hpp"
#include "search/seen.hpp"

namespace hopslide {

/// Breadth-first search. The queue holds positions in order of depth, so the first path that
/// reaches the goal is a shortest one.
template <Space S>
class Bfs {
  using State = S::State;

 public:
  Bfs(Problem<S>&& problem, MemoryBudget& memory)
      : problem_(std::move(problem)), seen_(problem_.space, memory), queue_(memory) {}

  Status begin() {
    for (const State& start : problem_.starts) queue_.pushIf(seen_.insert(start, kOrigin), start);
    layerEnd_ = queue_.pushed();
    return problem_.startsAtGoal() ? foundGoal(queue_[0]) : Status::Running;
  }

  Status expand(auto& observer) {
    const State current = queue_.popFront();
    observer.onExpand(current, {depth_});

    const auto moves = problem_.moves(current);
    for (const Move& move : moves) {
      const State next = problem_.space.moved(current, move.to);
      const bool isNew = seen_.insert(next, markFor(move));
      queue_.pushIf(isNew, next);
      if (problem_.isGoal(next, GoalTest::Generate)) {
        generated_ += &move - moves.data() + 1;
        observer.onGenerate(next, MoveOutcome::Goal, {depth_ + 1});
        return foundGoal(next);
      }
      observer.onGenerate(next, isNew ? MoveOutcome::New : MoveOutcome::Seen, {depth_ + 1});
    }
    generated_ += moves.size();

    if (queue_.popped() == layerEnd_) {
      if (queue_.empty()) return Status::Exhausted;
      layerEnd_ = queue_.pushed();
      ++depth_;
    }
    return problem_.isGoal(queue_[0], GoalTest::Expand) ? foundGoal(queue_[0]) : Status::Running;
  }

  bool reserve(std::size_t more) { return seen_.reserve(more) && queue_.reserve(more); }

  [[nodiscard]] const Problem<S>& problem() const { return problem_; }
  [[nodiscard]] SearchCounts counts() const {
    return {queue_.popped(), generated_, queue_.pushed(),
            depth_ + int{problem_.goalTest == GoalTest::Generate}};
  }

  [[nodiscard]] Route route() const { return routeTo(found_, seen_, problem_.space, problem_.board); }
  [[nodiscard]] std::size_t frontierSize() const { return queue_.size(); }

  void peek(std::size_t from, std::size_t to, auto visit) const {
    for (std::size_t at = from; at < to; ++at) {
      visit(queue_[at], NodeInfo{depth_ + int{queue_.popped() + at >= layerEnd_}});
    }
  }

 private:
  Status foundGoal(State goal) {
    found_ = goal;
    return Status::Found;
  }

  Problem<S> problem_;
  SeenSet<S> seen_;
  Queue<State> queue_;
  State found_{};
  int depth_ = 0;
  std::uint64_t generated_ = 0;
  std::size_t layerEnd_ = 0;  ///< How many positions lie at this depth or less.
};

}  // namespace hopslide
