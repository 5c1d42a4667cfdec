#include "explore/layers.hpp"

#include <algorithm>

namespace hopslide {

LayeredBfs::LayeredBfs(Request request, std::uint32_t depth, Origin origin)
    : SearchJob(std::move(request)), targetDepth_(depth) {
  start(Algorithm::Bfs, GoalTest::Never, origin);
  layerEnd_ = std::max<std::uint64_t>(search_->frontierSize(), 1);
  sizes_.push_back(static_cast<double>(layerEnd_));
}

bool LayeredBfs::advance(std::uint64_t budget) {
  if (hasReachedDepth()) return true;
  const bool isOver = advanceSearch(std::min(budget, layerEnd_ - search_->counts().expanded));
  if (search_->counts().expanded == layerEnd_ && search_->frontierSize() > 0) {
    sizes_.push_back(static_cast<double>(search_->frontierSize()));
    layerEnd_ += search_->frontierSize();
  }
  return isOver || hasReachedDepth();
}

Error LayeredBfs::incompleteError() const {
  Error error = memory_.hasAllocationFailed() ? allocationFailedError() : limitError();
  if (!memory_.hasAllocationFailed()) error.reason = "too-many-positions";
  return error.with("depth", std::ssize(sizes_) - 1);
}

std::vector<Position> LayeredBfs::positions(std::size_t from, std::size_t count) const {
  std::vector<Position> window;
  for (FrontierEntry& entry : search_->peek(from, count)) window.push_back(std::move(entry.position));
  return window;
}

Result<std::vector<Position>> ListLayerJob::result() const {
  if (hasReachedDepth() || isExhausted()) return positions(from_, count_);
  return fail(incompleteError());
}

}  // namespace hopslide
