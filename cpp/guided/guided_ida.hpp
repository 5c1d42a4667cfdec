#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "guided/move_filter.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// IDA* for tiles, built for speed alone: search/idastar.hpp is the one to learn from. It differs in
/// taking its estimates from a Guide, which updates them move by move, and in filtering its moves.
template <class Guide>
class GuidedIda {
 public:
  /// `counts` are those of the work done so far, and no bound below their `atLeast` is tried.
  GuidedIda(const Puzzle& puzzle, Guide guide, std::shared_ptr<const MoveFilter> filter, Counts counts)
      : guide_(std::move(guide)),
        filter_(std::move(filter)),
        startGap_(gapOf(puzzle.start)),
        counts_(counts) {
    const int columns = puzzle.board.shape().columns;
    for (int gap = 0; gap < puzzle.board.shape().cells(); ++gap) {
      for (Move move : puzzle.board.moves(gap)) {
        const std::array step{move.to / columns - gap / columns, move.to % columns - gap % columns};
        const auto direction = std::ranges::find(kDirections, step) - kDirections.begin();
        exits_[gap].all[exits_[gap].count++] = {move.to, static_cast<std::uint16_t>(direction)};
      }
    }
    restart(std::max(counts.atLeast, Guide::estimate(guide_.root())));
  }

  Status advance(int budget) {
    Entry* top = &stack_[waiting_];
    const Entry* const bottom = stack_.data();
    Cell* const route = route_.data();
    int expanded = 0, generated = 0;
    for (; expanded < budget && top != bottom; ++expanded) {
      const Entry current = *--top;
      route[current.left] = current.gap;
      if (current.left == 0) return finish(expanded, generated);

      const auto& allowed = filter_->after(current.filter);
      const Exits& exits = exits_[current.gap];
      for (int nth = 0; nth < exits.count; ++nth) {
        const auto [to, direction] = exits.all[nth];
        if (allowed[direction] == MoveFilter::kForbidden) continue;
        ++generated;
        if (!guide_.step(current.node, current.gap, to, current.left - 1, top->node)) continue;
        top->gap = to;
        top->filter = allowed[direction];
        top->left = current.left - 1;
        ++top;
      }
    }
    counts_.expanded += expanded;
    counts_.generated += generated;
    waiting_ = top - bottom;
    // Every path between two positions has the same parity, as does every estimate.
    if (waiting_ == 0) restart(counts_.atLeast + 2);
    return Status::Running;
  }

  [[nodiscard]] Counts counts() const { return counts_; }
  [[nodiscard]] Route route() const { return {route_.rbegin(), route_.rend()}; }

 private:
  struct Entry {
    Guide::Node node;
    Cell gap;
    MoveFilter::State filter;
    int left;  ///< The moves that the bound still allows. With none, the estimate is 0: the goal.
  };
  struct Exits {
    struct Exit {
      Cell to;
      std::uint16_t direction;
    };
    std::array<Exit, 4> all;
    int count;
  };

  void restart(int bound) {
    counts_.atLeast = bound;
    route_.resize(bound + 1);
    // Each level leaves at most two siblings waiting, and the root three.
    stack_.resize(2 * bound + 4);
    counts_.stored = std::max<std::uint64_t>(counts_.stored, stack_.size());
    stack_[0] = {guide_.root(), startGap_, MoveFilter::kInitial, bound};
    waiting_ = 1;
  }

  Status finish(int expanded, int generated) {
    counts_.expanded += expanded;
    counts_.generated += generated;
    return Status::Found;
  }

  Guide guide_;
  std::shared_ptr<const MoveFilter> filter_;
  std::array<Exits, std::size_t{kMaxSide} * kMaxSide> exits_{};
  Cell startGap_;
  std::vector<Entry> stack_;
  std::size_t waiting_ = 0;
  Route route_;  ///< Indexed by the moves left.
  Counts counts_;
};

}  // namespace hopslide
