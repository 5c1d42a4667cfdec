#include "fast_idastar/database_cache.hpp"

#include <algorithm>

namespace hopslide {

std::shared_ptr<TableCache::Experience> TableCache::experienceWith(const Shape& shape, std::uint64_t bytes) {
  const std::size_t runs = MoveFilter::runsWithin(bytes);
  if (!experience_ || experience_->shape != shape || experience_->runs != runs)
    experience_ =
        std::make_shared<Experience>(Experience{shape, runs, std::make_shared<MoveFilter>(shape, runs)});
  return experience_;
}

std::shared_ptr<PatternTable> TableCache::tableFor(const Shape& shape, const std::vector<Cell>& homes,
                                                   Cell gapHome) {
  const auto found = std::ranges::find_if(kept_, [&](const Kept& one) {
    return one.shape == shape && one.homes == homes && one.gapHome == gapHome;
  });
  auto table = found == kept_.end() ? std::make_shared<PatternTable>(shape, homes, gapHome) : found->table;
  if (found != kept_.end()) kept_.erase(found);
  kept_.push_back({shape, homes, gapHome, table});
  return table;
}

void TableCache::keepWithin(std::uint64_t bytes) {
  std::uint64_t sum = 0;
  const auto firstTooMany = std::find_if(kept_.rbegin(), kept_.rend(), [&](const Kept& one) {
    sum += one.table->bytes();
    return sum > bytes;
  });
  kept_.erase(kept_.begin(), firstTooMany.base());
}

}  // namespace hopslide
