#include "explore/layers.hpp"

#include <algorithm>

namespace hopslide {

LayerWalk::LayerWalk(Request request, std::uint32_t depth, Origin origin)
    : SearchJob(std::move(request)), depth_(depth) {
  start(Algorithm::Bfs, GoalTest::Never, origin);
  layerEnd_ = std::max<std::uint64_t>(search_->waiting(), 1);
  sizes_.push_back(static_cast<double>(layerEnd_));
}

bool LayerWalk::advance(std::uint64_t budget) {
  if (hasArrived()) return true;
  const bool isOver = advanceSearch(std::min(budget, layerEnd_ - search_->counts().expanded));
  if (search_->counts().expanded == layerEnd_ && search_->waiting() > 0) {
    sizes_.push_back(static_cast<double>(search_->waiting()));
    layerEnd_ += search_->waiting();
  }
  return isOver || hasArrived();
}

Error LayerWalk::stoppedShort() const {
  Error error = memory_.isMachineFull() ? memoryRefused() : limitReached();
  if (!memory_.isMachineFull()) error.cause = "too-many-positions";
  return error.with("depth", std::ssize(sizes_) - 1);
}

std::vector<Position> LayerWalk::positions(std::size_t from, std::size_t count) const {
  std::vector<Position> window;
  for (Waiting& waiting : search_->peek(from, count)) window.push_back(std::move(waiting.position));
  return window;
}

Result<std::vector<Position>> ListLayer::result() const {
  if (hasArrived() || isExhausted()) return positions(from_, count_);
  return refuse(stoppedShort());
}

}  // namespace hopslide
