#include "anytime/path_shortener.hpp"

#include <algorithm>
#include <utility>

namespace hopslide {
namespace {

/// How far a beam goes while there is no path to beat.
constexpr int kMostMoves = 1000;
/// The width doubles with each beam for the whole path. Each of those is followed by a few narrow ones for
/// parts, which mend rows of cups, and a first path that no beam has yet beaten.
constexpr int kFirstWidth = 64, kMostDoublings = 13, kParts = 4, kNarrower = 8, kLongestPart = 70;

}  // namespace

Shortener::Shortener(Puzzle puzzle, Route route, std::uint64_t bytes)
    : puzzle_(std::move(puzzle)), route_(std::move(route)), bytes_(bytes) {}

void Shortener::advance(int budget) {
  if (!beam_) beginBeam();
  const Status status = beam_->advance(budget);
  if (status == Status::Running) return;
  if (status == Status::Found) takeRoute();
  ended_ = counts();
  beam_.reset();
}

void Shortener::beginBeam() {
  const int level = beams_ / (kParts + 1), moves = static_cast<int>(route_.size()) - 1;
  int width = kFirstWidth << std::min(level, kMostDoublings);
  first_ = 0;
  last_ = moves;
  // A beam is weakest where it ends, so they take turns to begin at the goal.
  isBackward_ = moves > 0 && beams_ % 2 == 1;
  if (beams_ % (kParts + 1) > 0 && moves > 0) {
    // Once the width has stopped growing, only longer parts can find anything new.
    const int length = level > kMostDoublings ? 1 + static_cast<int>(random_.below(moves))
                                              : std::min(1 + moves * 2 / 5, kLongestPart);
    first_ = static_cast<int>(random_.below(moves - length + 1));
    last_ = first_ + length;
    width /= kNarrower;
  }

  Puzzle part = puzzle_;
  part.start = positionAt(puzzle_.start, route_, first_);
  // Any match of an open goal will do for an end, but a search can only begin at one.
  if (isBackward_ || last_ < moves) part.goal = positionAt(puzzle_.start, route_, last_);
  if (isBackward_) {
    std::swap(part.start, part.goal);
    part.board = part.board.reversed();
  }
  auto appraiser = appraiserFor(part, beams_++);
  beam_ = std::make_unique<Beam>(std::move(part), std::move(appraiser),
                                 Beam::Limits{width, moves < 0 ? kMostMoves : last_ - first_ - 1, bytes_});
  mostBytes_ = std::max(mostBytes_, beam_->bytes());
}

void Shortener::takeRoute() {
  Route part = beam_->route();
  if (isBackward_) std::ranges::reverse(part);
  Route whole(route_.begin(), route_.begin() + first_);
  for (const Cell gap : part) whole.push_back(gap);
  for (int step = last_ + 1; step < std::ssize(route_); ++step) whole.push_back(route_[step]);
  route_ = std::move(whole);
}

Counts Shortener::counts() const { return beam_ ? ended_ + beam_->counts() : ended_; }

}  // namespace hopslide
