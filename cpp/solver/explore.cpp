#include "solver/explore.hpp"

#include <array>

#include "puzzle/solvability.hpp"
#include "search/table.hpp"

namespace hopslide {

/// The shortest paths to a position are those to its neighbours one layer nearer, added up. Only two
/// layers' counts are held, and the goal's is complete when the goal comes to be expanded.
class CountPaths final : public SearchJob, Observer {
 public:
  explicit CountPaths(Request request)
      : SearchJob(std::move(request)), ways_{Ways(memory_, mix), Ways(memory_, mix)} {
    search_ = startSearch(puzzle_, Algorithm::Bfs, GoalTest::Expand, memory_);
  }

  bool advance(std::uint64_t budget) override { return advanceSearch(budget, this) || !hasRoom_; }

  [[nodiscard]] Result<ShortestPaths> result() const {
    if (!hasRoom_ || search_->status() != Status::Found) return refuse(limitReached());
    const Sighting goal = search_->peek(0, 1)[0].sighting;
    return ShortestPaths{goal.note.depth,
                         goal.note.depth == 0 ? 1 : ways_[goal.note.depth % 2].get(goal.key)};
  }

 private:
  using Ways = Table<std::uint64_t, double, decltype(&mix)>;

  Ways& nextLayer() { return ways_[(depth_ + 1) % 2]; }

  void expanding(const Sighting& current) override {
    if (std::exchange(depth_, current.note.depth) != current.note.depth) nextLayer().clear();
    hasRoom_ = hasRoom_ && nextLayer().reserve(puzzle_.board.mostMoves());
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
};

Explore::Explore(const Request& request)
    : options_(request.options), found_{request.puzzle}, walk_(std::make_unique<LayerWalk>(request)) {}

Explore::~Explore() = default;

Progress Explore::progress() const {
  if (walk_) return walk_->progress();
  return count_ ? count_->progress() : Progress{};
}

bool Explore::advance(std::uint64_t budget) {
  if (walk_) {
    if (!walk_->advance(budget)) return false;
    found_.layers = walk_->sizes();
    if (!walk_->isExhausted()) {
      found_.limit = walk_->limitReached();
      found_.limit->cause = "too-many-positions";
      found_.limit->with("depth", std::ssize(found_.layers) - 1);
    }
    walk_.reset();
    if (obstacleOf(found_.puzzle)) {
      found_.paths.emplace();
      return true;
    }
    count_ = std::make_unique<CountPaths>(Request{found_.puzzle, options_});
  }
  if (!count_->advance(budget)) return false;
  const Result<ShortestPaths> paths = count_->result();
  if (paths) found_.paths = *paths;
  if (!paths && !found_.limit) found_.limit = paths.error();
  return true;
}

}  // namespace hopslide
