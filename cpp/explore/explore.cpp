#include "explore/explore.hpp"

#include <algorithm>
#include <array>

#include "puzzle/solvability.hpp"
#include "search/hash_table.hpp"

namespace hopslide {

/// Counts shortest paths. The count for a position is the sum of the counts for its predecessors in the
/// previous layer. Only two layers of counts are kept, and the goal's count is complete by the time the
/// goal is due to be expanded.
class CountPathsJob final : public SearchJob, SearchObserver {
 public:
  /// An earlier BFS has measured the widest layer and the memory that the search needs. Allocating the hash
  /// tables at full size avoids growing them, which halves the memory they take.
  CountPathsJob(Request request, std::size_t widest, std::uint64_t searchBytes)
      : SearchJob(std::move(request)), pathCounts_{PathCounts(memory_, mix), PathCounts(memory_, mix)} {
    start(Algorithm::Bfs, GoalTest::Expand);
    const std::size_t capacity = widest + puzzle_.board.maxDegree() + 1;
    if (searchBytes + 2 * PathCounts::bytesFor(capacity) <= options_.memory)
      hasMemory_ = pathCounts_[0].reserve(capacity) && pathCounts_[1].reserve(capacity);
  }

  bool advance(std::uint64_t budget) override {
    if (search_->status() == Status::Found) return countPathsToGoals(budget);
    return (advanceSearch(budget, this) && search_->status() != Status::Found) || !hasMemory_;
  }

  [[nodiscard]] Result<ShortestPaths> result() const {
    if (!hasMemory_ || (search_->status() != Status::Found && search_->status() != Status::Exhausted))
      return fail(limitError());
    return paths_;
  }

 private:
  static constexpr std::uint64_t kPeekSize = 4096;
  using PathCounts = HashTable<std::uint64_t, double, decltype(&mix)>;

  /// Called when a goal position is at the front of the queue. A goal with wildcards may match more
  /// positions in the rest of that layer.
  bool countPathsToGoals(std::uint64_t budget) {
    const std::vector<FrontierEntry> window =
        search_->peek(inspected_, hasWildcards(puzzle_.goal) ? std::min(budget, kPeekSize) : 1);
    inspected_ += window.size();
    for (const auto& [position, node] : window) {
      const int depth = node.info.depth;
      if (paths_.moves >= 0 && depth > paths_.moves) return true;
      paths_.moves = depth;
      if (matches(position, puzzle_.goal))
        paths_.count += depth == 0 ? 1 : pathCounts_[depth % 2].get(node.key);
    }
    return window.empty() || !hasWildcards(puzzle_.goal);
  }

  PathCounts& nextLayer() { return pathCounts_[(depth_ + 1) % 2]; }

  void onExpand(const ObservedNode& current) override {
    if (std::exchange(depth_, current.info.depth) != current.info.depth) nextLayer().clear();
    hasMemory_ = hasMemory_ && nextLayer().reserve(puzzle_.board.maxDegree() + 1);
    if (hasMemory_) pathsToCurrent_ = depth_ == 0 ? 1 : pathCounts_[depth_ % 2].get(current.key);
  }

  void onGenerate(const ObservedNode& next, MoveOutcome outcome) override {
    if (hasMemory_ && (outcome == MoveOutcome::New || nextLayer().get(next.key) > 0))
      nextLayer()[next.key] += pathsToCurrent_;
  }

  std::array<PathCounts, 2> pathCounts_;
  int depth_ = 0;
  double pathsToCurrent_ = 0;
  bool hasMemory_ = true;
  std::size_t inspected_ = 0;
  ShortestPaths paths_;
};

ExploreJob::ExploreJob(const Request& request)
    : request_(request), result_{request.puzzle}, bfs_(std::make_unique<LayeredBfs>(request)) {}

ExploreJob::~ExploreJob() = default;

SearchProgress ExploreJob::progress() const {
  if (bfs_) return bfs_->progress();
  return pathCounter_ ? pathCounter_->progress() : SearchProgress{};
}

bool ExploreJob::advance(std::uint64_t budget) {
  if (bfs_) {
    if (!bfs_->advance(budget)) return false;
    result_.layers = bfs_->sizes();
    if (!bfs_->isExhausted()) result_.limit = bfs_->incompleteError();
    const std::uint64_t searchBytes = bfs_->progress().bytes;
    bfs_.reset();
    if (unsolvableReasonOf(result_.puzzle)) {
      result_.paths.emplace();
      return true;
    }
    pathCounter_ = std::make_unique<CountPathsJob>(
        request_, static_cast<std::size_t>(std::ranges::max(result_.layers)), searchBytes);
  }
  if (!pathCounter_->advance(budget)) return false;
  const Result<ShortestPaths> paths = pathCounter_->result();
  if (paths) result_.paths = *paths;
  if (!paths && !result_.limit) result_.limit = paths.error();
  return true;
}

}  // namespace hopslide
