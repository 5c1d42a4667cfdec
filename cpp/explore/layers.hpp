#pragma once

#include <cstdint>
#include <vector>

#include "solver/job.hpp"

namespace hopslide {

/// A BFS without a goal that runs one layer at a time. After one layer has been expanded, the queue holds
/// exactly the next.
class LayeredBfs : public SearchJob {
 public:
  /// Stops when layer `depth` is in the queue, or earlier if it runs out of positions.
  explicit LayeredBfs(Request request, std::uint32_t depth = UINT32_MAX, Origin origin = Origin::Start);

  bool advance(std::uint64_t budget) override;

  /// The sizes of the layers found so far.
  [[nodiscard]] const std::vector<double>& sizes() const { return sizes_; }
  [[nodiscard]] bool hasReachedDepth() const {
    return sizes_.size() > targetDepth_ && search_->frontierSize() > 0;
  }
  [[nodiscard]] bool isExhausted() const { return search_->status() == Status::Exhausted; }

  /// Explains why it stopped before reaching the depth or running out of positions.
  [[nodiscard]] Error incompleteError() const;

  /// Returns part of the layer that it has reached.
  [[nodiscard]] std::vector<Position> positions(std::size_t from, std::size_t count) const;

 private:
  std::uint32_t targetDepth_;
  std::vector<double> sizes_;
  std::uint64_t layerEnd_;
};

/// Lists some of the positions at one depth, in the order that BFS finds them.
class ListLayerJob : public LayeredBfs {
 public:
  ListLayerJob(Request request, std::uint32_t depth, std::uint32_t from, std::uint32_t count)
      : LayeredBfs(std::move(request), depth), from_(from), count_(count) {}

  [[nodiscard]] Result<std::vector<Position>> result() const;

 private:
  std::uint32_t from_, count_;
};

}  // namespace hopslide
