#include "solver/fast_tiles.hpp"

#include <array>

#include "guided/conflict_guide.hpp"
#include "guided/guided_ida.hpp"
#include "guided/pattern_guide.hpp"
#include "search/cold.hpp"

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

/// What is kept from one search to the next, for the frame last searched.
struct Experience {
  Shape shape{};
  std::shared_ptr<const MoveFilter> filter;
  /// Since tables were last built, so that tables that were dropped must earn their place again.
  std::array<std::uint64_t, kTiers.size()> expansions{};
};

std::shared_ptr<Experience> experienceWith(const Shape& shape) {
  static std::shared_ptr<Experience> last;
  if (!last || last->shape != shape)
    last = std::make_shared<Experience>(Experience{shape, std::make_shared<MoveFilter>(shape)});
  return last;
}

/// Starts with the best guide that is ready, and moves up to a better one, keeping its bound.
class FastTiles final : public Search {
 public:
  HOPSLIDE_COLD FastTiles(const Puzzle& puzzle, Memory& memory)
      : puzzle_(puzzle),
        memory_(memory),
        experience_(experienceWith(puzzle.board.shape())),
        plain_(puzzle, ConflictGuide(puzzle), experience_->filter, {}) {
    if (puzzle.board.shape().cells() > PatternSet::kMostCells) tier_ = kTiers.size();
    for (std::size_t tier = kTiers.size(); tier-- > tier_;) {
      const PatternSet set(puzzle_, kTiers[tier].size);
      if (set.isBuilt() && memory_.take(set.bytes())) use(set, tier);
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
  [[nodiscard]] HOPSLIDE_COLD Route route() const override {
    return guided_ ? guided_->route() : plain_.route();
  }

 private:
  HOPSLIDE_COLD void learn(std::uint64_t expansions) {
    std::uint64_t& spent = experience_->expansions[tier_];
    spent += expansions;
    if (spent < kTiers[tier_].expansionsBefore || status_ != Status::Running) return;
    building_ = std::make_unique<PatternSet>(puzzle_, kTiers[tier_].size);
    if (!memory_.take(building_->bytes())) goOnWithoutTables();
  }

  HOPSLIDE_COLD void build(int budget) {
    if (!building_->build(budget)) return goOnWithoutTables();
    if (!building_->isBuilt()) return;
    experience_->expansions[tier_] = 0;
    use(*building_, tier_);
    building_.reset();
  }

  HOPSLIDE_COLD void goOnWithoutTables() {
    building_.reset();
    tier_ = kTiers.size();
  }

  HOPSLIDE_COLD void use(const PatternSet& set, std::size_t tier) {
    guided_ = std::make_unique<GuidedIda<PatternGuide>>(puzzle_, PatternGuide(puzzle_, set),
                                                        experience_->filter, counts());
    tier_ = tier + 1;
  }

  Puzzle puzzle_;
  Memory& memory_;
  std::shared_ptr<Experience> experience_;
  GuidedIda<ConflictGuide> plain_;
  std::unique_ptr<GuidedIda<PatternGuide>> guided_;
  std::unique_ptr<PatternSet> building_;
  std::size_t tier_ = 0;  ///< The next to be built.
  Status status_ = Status::Running;
};

}  // namespace

std::unique_ptr<Search> startFastTiles(const Puzzle& puzzle, Memory& memory) {
  return std::make_unique<FastTiles>(puzzle, memory);
}

}  // namespace hopslide
