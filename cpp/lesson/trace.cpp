#include "lesson/trace.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/random.hpp"

namespace hopslide {
namespace {

/// The horizon: what a browser can draw every frame, and what stepping back can rerun unnoticed.
constexpr std::size_t kMostNodes = 300'000, kMostCells = 8'000'000;
/// Ends a list of nodes. It is not zero, which the table keeps for free slots.
constexpr std::int32_t kNone = -1;

std::uint64_t keyOf(const Sighting& sighting) {
  return sighting.note.fromGoal ? ~sighting.key : sighting.key;
}

}  // namespace

Trace::Trace(Request request)
    : SearchJob(std::move(request)),
      horizon_(std::min(kMostNodes, kMostCells / puzzle_.start.size())),
      isHeap_(isInformed(options_.algorithm) && !isDeepening(options_.algorithm)),
      newest_(recordMemory_, mix) {
  start(lessonAlgorithm(options_), options_.goalTest);
  for (const Waiting& first : search_->peek(0, 1)) startEstimate_ = first.sighting.note.estimate;
  addNode(puzzle_.start, kNone);
  if (options_.algorithm == Algorithm::Bidirectional) addNode(puzzle_.goal, kNone);
  if (options_.algorithm == Algorithm::Bidirectional && isOpen(puzzle_.goal)) {
    nextEnd_ = 2;
    for (const Position& match : everyMatch(puzzle_)) addNode(match, 1);
  }
  tree_.nodesAfter.push_back(static_cast<std::int32_t>(tree_.parents.size()));
}

bool Trace::advance(std::uint64_t budget) {
  for (int proved = search_->counts().atLeast; budget > 0; --budget) {
    const bool isOver = !newest_.reserve(puzzle_.board.mostMoves() + 1) || advanceSearch(1, this);
    if (waiting_ > search_->waiting() && isHeap_)
      tree_.dropped.back() = static_cast<std::int32_t>(waiting_ - search_->waiting());
    if (const int now = search_->counts().atLeast; now != std::exchange(proved, now)) {
      tree_.layerEnds.push_back(static_cast<std::int32_t>(tree_.expanded.size()) - 1);
    }
    if (isOver || tree_.parents.size() >= horizon_) return true;
  }
  return false;
}

std::span<Piece> Trace::cellsOf(std::size_t node) {
  return std::span(tree_.cells).subspan(node * puzzle_.start.size(), puzzle_.start.size());
}

void Trace::addNode(const Position& position, std::int32_t parent) {
  tree_.parents.push_back(parent);
  tree_.depths.push_back(0);
  tree_.estimates.push_back(startEstimate_);
  tree_.cells.insert(tree_.cells.end(), position.begin(), position.end());
  older_.push_back(kNone);
}

void Trace::expanding(const Sighting& current) {
  std::int32_t node = 0;
  if (current.note.depth > 0) {
    std::int32_t* link = &newest_[keyOf(current)];
    while (tree_.depths[*link] != current.note.depth) link = &older_[*link];
    node = *link;
    *link = older_[node];
  } else if (current.note.fromGoal) {
    node = nextEnd_++;
  } else if (tree_.expanded.size() > 1) {
    node = static_cast<std::int32_t>(tree_.parents.size());
    addNode(puzzle_.start, kNone);
  }
  gap_ = current.gap;
  tree_.expanded.push_back(node);
  tree_.movesTried.push_back(0);
  tree_.dropped.push_back(0);
  waiting_ = search_->waiting();
  tree_.nodesAfter.push_back(static_cast<std::int32_t>(tree_.parents.size()));
}

void Trace::tried(const Sighting& next, Outcome outcome) {
  ++tree_.movesTried.back();
  waiting_ = search_->waiting();
  tree_.triedGaps.push_back(static_cast<std::uint8_t>(next.gap));
  tree_.outcomes.push_back(std::to_underlying(outcome));
  tree_.triedEstimates.push_back(next.note.estimate);
  if (outcome != Outcome::New && outcome != Outcome::Goal) return;
  const std::int32_t parent = tree_.expanded.back(), node = tree_.nodesAfter.back()++;
  tree_.parents.push_back(parent);
  tree_.depths.push_back(next.note.depth);
  tree_.estimates.push_back(next.note.estimate);
  tree_.cells.resize(tree_.cells.size() + puzzle_.start.size());
  std::ranges::copy(cellsOf(parent), cellsOf(node).begin());
  std::swap(cellsOf(node)[gap_], cellsOf(node)[next.gap]);

  const std::int32_t older = std::exchange(newest_[keyOf(next)], node);
  older_.push_back(older == 0 ? kNone : older);
  if (isHeap_ && older > 0 && outcome == Outcome::New)
    tree_.outcomes.back() = std::to_underlying(Outcome::Again);
}

Result<Tree> Trace::result() {
  tree_.status = recordMemory_.isMachineFull() ? Status::OutOfMemory : search_->status();
  if (tree_.status == Status::Found) {
    const Route route = search_->route();
    Position end = positionAt(puzzle_.start, route, static_cast<int>(route.size()) - 1);
    // Two searches meet at the last node generated, which each of them holds.
    const bool isMeeting = options_.algorithm == Algorithm::Bidirectional;
    if (isMeeting && route.size() > 1) std::ranges::copy(cellsOf(tree_.parents.size() - 1), end.begin());
    for (auto node = static_cast<std::int32_t>(tree_.parents.size()) - 1; node >= 0; --node) {
      if (tree_.depths[node] >= std::ssize(route) || !std::ranges::equal(cellsOf(node), end)) continue;
      tree_.tips.push_back(node);
      if (!isMeeting) break;
    }
  }
  return std::move(tree_);
}

}  // namespace hopslide
