#include "explore/explore.hpp"

#include <algorithm>
#include <array>

#include "puzzle/solvability.hpp"
#include "search/hash_table.hpp"

namespace hopslide {

/// The shortest paths to a position are those to its neighbours one layer nearer, added up. Only two
/// layers' counts are held, and the goal's is complete when the goal comes to be expanded.
class CountPaths final : public SearchJob, Observer {
 public:
  /// The walk has shown how large the layers are, and what the search itself takes. Tables that are made at
  /// their full size leave no outgrown blocks, and so need half the memory.
  CountPaths(Request request, std::size_t widest, std::uint64_t searchBytes)
      : SearchJob(std::move(request)), ways_{Ways(memory_, mix), Ways(memory_, mix)} {
    start(Algorithm::Bfs, GoalTest::Expand);
    const std::size_t most = widest + puzzle_.board.mostMoves() + 1;
    if (searchBytes + 2 * Ways::bytesFor(most) <= options_.memory)
      hasRoom_ = ways_[0].reserve(most) && ways_[1].reserve(most);
  }

  bool advance(std::uint64_t budget) override {
    if (search_->status() == Status::Found) return addMatches(budget);
    return (advanceSearch(budget, this) && search_->status() != Status::Found) || !hasRoom_;
  }

  [[nodiscard]] Result<ShortestPaths> result() const {
    if (!hasRoom_ || (search_->status() != Status::Found && search_->status() != Status::Exhausted))
      return refuse(limitReached());
    return paths_;
  }

 private:
  static constexpr std::uint64_t kWindow = 4096;
  using Ways = Table<std::uint64_t, double, decltype(&mix)>;

  /// A match of the goal is at the front of the queue. An open goal may have more, in the rest of its layer.
  bool addMatches(std::uint64_t budget) {
    const std::vector<Waiting> window =
        search_->peek(looked_, isOpen(puzzle_.goal) ? std::min(budget, kWindow) : 1);
    looked_ += window.size();
    for (const auto& [position, sighting] : window) {
      const int depth = sighting.note.depth;
      if (paths_.moves >= 0 && depth > paths_.moves) return true;
      paths_.moves = depth;
      if (matches(position, puzzle_.goal))
        paths_.count += depth == 0 ? 1 : ways_[depth % 2].get(sighting.key);
    }
    return window.empty() || !isOpen(puzzle_.goal);
  }

  Ways& nextLayer() { return ways_[(depth_ + 1) % 2]; }

  void expanding(const Sighting& current) override {
    if (std::exchange(depth_, current.note.depth) != current.note.depth) nextLayer().clear();
    hasRoom_ = hasRoom_ && nextLayer().reserve(puzzle_.board.mostMoves() + 1);
    if (hasRoom_) waysHere_ = depth_ == 0 ? 1 : ways_[depth_ % 2].get(current.key);
  }

  void tried(const Sighting& next, Outcome outcome) override {
    if (hasRoom_ && (outcome == Outcome::New || nextLayer().get(next.key) > 0))
      nextLayer()[next.key] += waysHere_;
  }

  std::array<Ways, 2> ways_;
  int depth_ = 0;
  double waysHere_ = 0;
  bool hasRoom_ = true;
  std::size_t looked_ = 0;
  ShortestPaths paths_;
};

Explore::Explore(const Request& request)
    : request_(request), found_{request.puzzle}, walk_(std::make_unique<LayerWalk>(request)) {}

Explore::~Explore() = default;

Progress Explore::progress() const {
  if (walk_) return walk_->progress();
  return count_ ? count_->progress() : Progress{};
}

bool Explore::advance(std::uint64_t budget) {
  if (walk_) {
    if (!walk_->advance(budget)) return false;
    found_.layers = walk_->sizes();
    if (!walk_->isExhausted()) found_.limit = walk_->stoppedShort();
    const std::uint64_t searchBytes = walk_->progress().bytes;
    walk_.reset();
    if (obstacleOf(found_.puzzle)) {
      found_.paths.emplace();
      return true;
    }
    count_ = std::make_unique<CountPaths>(request_, static_cast<std::size_t>(std::ranges::max(found_.layers)),
                                          searchBytes);
  }
  if (!count_->advance(budget)) return false;
  const Result<ShortestPaths> paths = count_->result();
  if (paths) found_.paths = *paths;
  if (!paths && !found_.limit) found_.limit = paths.error();
  return true;
}

}  // namespace hopslide
