#include "solver/fast_idastar_search.hpp"

#include <array>

#include "fast_idastar/fast_idastar.hpp"
#include "fast_idastar/linear_conflict_heuristic.hpp"
#include "fast_idastar/pattern_heuristic.hpp"

namespace hopslide {
namespace {

/// Tables take time to build, and an easy puzzle does not repay it. So each size is built once the
/// work done without it, over all searches of that frame, has cost a fair part of what building would.
struct Tier {
  TableSize size;
  std::uint64_t expansionsBefore;
};
constexpr std::array kTiers{Tier{TableSize::Small, 100'000}, Tier{TableSize::Large, 120'000'000}};

constexpr int kBatch = 2048;

/// Starts with the best guide that is ready, and moves up to a better one, keeping its bound.
class GuidedSearch final : public Search {
 public:
  GuidedSearch(const Puzzle& puzzle, Memory& memory, TableCache& cache, bool isRepeatable)
      : puzzle_(puzzle),
        memory_(memory),
        cache_(cache),
        isRepeatable_(isRepeatable),
        experience_(cache.experienceWith(puzzle.board.shape(), memory.left())),
        plain_(puzzle, ConflictGuide(puzzle), experience_->filter, {}) {
    if (puzzle.board.shape().cells() > PatternSet::kMostCells) tier_ = kTiers.size();
    // It does the work that a first search would, and only then takes up the tables that it finds built.
    if (isRepeatable)
      experience_ =
          std::make_shared<TableCache::Experience>(TableCache::Experience{.filter = experience_->filter});
    for (std::size_t tier = kTiers.size(); !isRepeatable && tier-- > tier_;) {
      const PatternSet set(puzzle_, kTiers[tier].size, cache_);
      if (set.isBuilt() && memory_.take(set.bytes(false))) use(set, tier);
    }
  }

  Status advance(std::uint64_t budget, Observer* /*observer*/) override {
    while (budget > 0 && status_ == Status::Running) {
      const int batch = static_cast<int>(std::min<std::uint64_t>(budget, kBatch));
      budget -= batch;
      if (building_) {
        build(batch);
        continue;
      }
      const std::uint64_t before = counts().expanded;
      status_ = guided_ ? guided_->advance(batch) : plain_.advance(batch);
      if (tier_ < kTiers.size()) learn(counts().expanded - before);
    }
    return status_;
  }

  [[nodiscard]] Status status() const override { return status_; }
  [[nodiscard]] Counts counts() const override { return guided_ ? guided_->counts() : plain_.counts(); }
  [[nodiscard]] Route route() const override { return guided_ ? guided_->route() : plain_.route(); }

 private:
  void learn(std::uint64_t expansions) {
    std::uint64_t& spent = experience_->expansions[tier_];
    spent += expansions;
    if (spent < kTiers[tier_].expansionsBefore || status_ != Status::Running) return;
    building_ = std::make_unique<PatternSet>(puzzle_, kTiers[tier_].size, cache_);
    if (!memory_.take(building_->bytes(isRepeatable_ || !building_->isBuilt()))) goOnWithoutTables();
  }

  void build(int budget) {
    if (!building_->build(budget)) return goOnWithoutTables();
    if (!building_->isBuilt()) return;
    experience_->expansions[tier_] = 0;
    use(*building_, tier_);
    building_.reset();
  }

  void goOnWithoutTables() {
    building_.reset();
    tier_ = kTiers.size();
  }

  void use(const PatternSet& set, std::size_t tier) {
    guided_ = std::make_unique<GuidedIda<PatternGuide>>(puzzle_, PatternGuide(puzzle_, set),
                                                        experience_->filter, counts());
    tier_ = tier + 1;
  }

  Puzzle puzzle_;
  Memory& memory_;
  TableCache& cache_;
  bool isRepeatable_;
  std::shared_ptr<TableCache::Experience> experience_;
  GuidedIda<ConflictGuide> plain_;
  std::unique_ptr<GuidedIda<PatternGuide>> guided_;
  std::unique_ptr<PatternSet> building_;
  std::size_t tier_ = 0;  ///< The next to be built.
  Status status_ = Status::Running;
};

}  // namespace

std::unique_ptr<Search> startGuided(const Puzzle& puzzle, Memory& memory, TableCache& cache,
                                    bool isRepeatable) {
  return std::make_unique<GuidedSearch>(puzzle, memory, cache, isRepeatable);
}

}  // namespace hopslide
