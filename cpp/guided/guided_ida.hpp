#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <vector>

#include "guided/move_filter.hpp"
#include "search/cold.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// IDA* for tiles, built for speed alone: search/idastar.hpp is the one to learn from. It differs in
/// taking its estimates from a Guide, which updates them move by move, and in filtering its moves.
template <class Guide>
class GuidedIda {
 public:
  /// `counts` are those of the work done so far, and no bound below their `atLeast` is tried.
  HOPSLIDE_COLD GuidedIda(const Puzzle& puzzle, Guide guide, std::shared_ptr<const MoveFilter> filter,
                          Counts counts)
      : guide_(std::move(guide)),
        filter_(std::move(filter)),
        exits_(4 * puzzle.start.size()),
        startGap_(gapOf(puzzle.start)),
        counts_(counts) {
    const Shape& shape = puzzle.board.shape();
    for (int gap = 0; gap < shape.cells(); ++gap) {
      for (int direction = 0; direction < 4; ++direction) {
        const int to = gap + kDirections[direction][0] * shape.columns + kDirections[direction][1];
        if (!puzzle.board.allows(gap, to)) continue;
        exits_[4 * gap + direction] = {guide_.slide(gap, to), to};
        open_[gap] |= 1U << direction;
      }
    }
    restart(std::max(counts.atLeast, Guide::estimate(guide_.root())));
  }

  Status advance(int budget) {
    const MoveFilter::Row* const rows = filter_->rows();
    const Exit* const exits = exits_.data();
    Frame* frame = &path_[depth_];
    int expanded = 0, generated = 0;
    while (frame->left > 0 && expanded < budget) {
      if (frame->untried == 0) {
        if (frame == path_.data()) break;
        --frame;
        continue;
      }
      const int direction = std::countr_zero(frame->untried);
      frame->untried &= frame->untried - 1;
      const Exit& exit = exits[4 * frame->gap + direction];
      ++generated;
      if (!guide_.step(frame->node, exit.slide, frame->left - 1, frame[1].node)) continue;
      const MoveFilter::State state = rows[frame->filter].after[direction];
      ++frame;
      frame->gap = exit.to;
      frame->filter = state;
      frame->untried = open_[exit.to] & rows[state].allowed;
      ++expanded;
    }
    counts_.expanded += expanded;
    counts_.generated += generated;
    depth_ = frame - path_.data();
    if (frame->left == 0) return Status::Found;
    // Every path between two positions has the same parity, as does every estimate.
    if (depth_ == 0 && frame->untried == 0) restart(counts_.atLeast + 2);
    return Status::Running;
  }

  [[nodiscard]] Counts counts() const { return counts_; }

  [[nodiscard]] HOPSLIDE_COLD Route route() const {
    Route route;
    for (const Frame& frame : path_) route.push_back(frame.gap);
    return route;
  }

 private:
  /// One position of the path that is being tried.
  struct Frame {
    Guide::Node node;
    int gap;
    int left;              ///< The moves that the bound still allows. With none, the estimate is 0: the goal.
    std::uint32_t filter;  ///< The filter's state.
    std::uint32_t untried;  ///< A bit for each direction.
  };
  struct Exit {
    Guide::Slide slide;
    int to;
  };

  HOPSLIDE_COLD void restart(int bound) {
    counts_.atLeast = bound;
    counts_.stored = bound + 1;
    path_.resize(bound + 1);
    path_[0] = {
        .node = guide_.root(), .gap = startGap_, .filter = MoveFilter::kInitial, .untried = open_[startGap_]};
    for (int depth = 0; depth <= bound; ++depth) path_[depth].left = bound - depth;
  }

  Guide guide_;
  std::shared_ptr<const MoveFilter> filter_;
  std::vector<Exit> exits_;  ///< By cell, then direction.
  std::array<std::uint32_t, std::size_t{kMaxSide} * kMaxSide>
      open_{};  ///< For each cell, a bit for each of its exits.
  Cell startGap_;
  std::vector<Frame> path_;
  std::size_t depth_ = 0;
  Counts counts_;
};

}  // namespace hopslide
