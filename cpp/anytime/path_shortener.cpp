#include "anytime/path_shortener.hpp"

#include <algorithm>
#include <utility>

namespace hopslide {
namespace {

/// The depth limit of a beam search while no path is known.
constexpr int kMaxMoves = 1000;
/// Each beam search for the whole path is twice as wide as the last. Each is followed by a few narrow
/// searches for segments of the path. Those help most on rows of frogs, and on a first path that no beam
/// search has beaten yet.
constexpr int kFirstWidth = 64, kMaxDoublings = 13, kSegmentBeams = 4, kSegmentWidthDivisor = 8,
              kMaxSegmentLength = 70;

}  // namespace

PathShortener::PathShortener(Puzzle puzzle, Route route, std::uint64_t bytes)
    : puzzle_(std::move(puzzle)), route_(std::move(route)), byteLimit_(bytes) {}

void PathShortener::advance(int budget) {
  if (!beam_) beginBeam();
  const Status status = beam_->advance(budget);
  if (status == Status::Running) return;
  if (status == Status::Found) spliceRoute();
  finishedCounts_ = counts();
  beam_.reset();
}

void PathShortener::beginBeam() {
  const int level = beams_ / (kSegmentBeams + 1), moves = static_cast<int>(route_.size()) - 1;
  int width = kFirstWidth << std::min(level, kMaxDoublings);
  first_ = 0;
  last_ = moves;
  // A beam search is weakest near its end, so every other one runs backwards from the goal.
  isBackward_ = moves > 0 && beams_ % 2 == 1;
  if (beams_ % (kSegmentBeams + 1) > 0 && moves > 0) {
    // Once the width has stopped growing, only longer segments can give an improvement.
    const int length = level > kMaxDoublings ? 1 + static_cast<int>(random_.below(moves))
                                             : std::min(1 + moves * 2 / 5, kMaxSegmentLength);
    first_ = static_cast<int>(random_.below(moves - length + 1));
    last_ = first_ + length;
    width /= kSegmentWidthDivisor;
  }

  Puzzle segment = puzzle_;
  segment.start = positionAt(puzzle_.start, route_, first_);
  // A goal with wildcards can be the end of a search, but a backward search must start from a concrete
  // position.
  if (isBackward_ || last_ < moves) segment.goal = positionAt(puzzle_.start, route_, last_);
  if (isBackward_) {
    std::swap(segment.start, segment.goal);
    segment.board = segment.board.reversed();
  }
  auto evaluator = makeEvaluator(segment, beams_++);
  beam_ = std::make_unique<Beam>(std::move(segment), std::move(evaluator),
                                 Beam::Limits{width, moves < 0 ? kMaxMoves : last_ - first_ - 1, byteLimit_});
  peakBytes_ = std::max(peakBytes_, beam_->bytes());
}

void PathShortener::spliceRoute() {
  Route segment = beam_->route();
  if (isBackward_) std::ranges::reverse(segment);
  Route spliced(route_.begin(), route_.begin() + first_);
  for (const Cell gap : segment) spliced.push_back(gap);
  for (int step = last_ + 1; step < std::ssize(route_); ++step) spliced.push_back(route_[step]);
  route_ = std::move(spliced);
}

SearchCounts PathShortener::counts() const {
  return beam_ ? finishedCounts_ + beam_->counts() : finishedCounts_;
}

}  // namespace hopslide
