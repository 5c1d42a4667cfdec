#include "fast_idastar/database_cache.hpp"

#include <algorithm>

namespace hopslide {

std::shared_ptr<DatabaseCache::ShapeData> DatabaseCache::dataFor(const Shape& shape, std::uint64_t bytes) {
  const std::size_t sequences = MoveFilter::maxSequencesFor(bytes);
  if (!shapeData_ || shapeData_->shape != shape || shapeData_->sequences != sequences)
    shapeData_ = std::make_shared<ShapeData>(
        ShapeData{shape, sequences, std::make_shared<MoveFilter>(shape, sequences)});
  return shapeData_;
}

std::shared_ptr<PatternDatabase> DatabaseCache::databaseFor(const Shape& shape,
                                                            const std::vector<Cell>& homes, Cell gapHome) {
  const auto found = std::ranges::find_if(databases_, [&](const CachedDatabase& one) {
    return one.shape == shape && one.homes == homes && one.gapHome == gapHome;
  });
  auto database =
      found == databases_.end() ? std::make_shared<PatternDatabase>(shape, homes, gapHome) : found->database;
  if (found != databases_.end()) databases_.erase(found);
  databases_.push_back({shape, homes, gapHome, database});
  return database;
}

void DatabaseCache::shrinkTo(std::uint64_t bytes) {
  std::uint64_t sum = 0;
  const auto firstTooMany =
      std::find_if(databases_.rbegin(), databases_.rend(), [&](const CachedDatabase& one) {
        sum += one.database->bytes();
        return sum > bytes;
      });
  databases_.erase(databases_.begin(), firstTooMany.base());
}

}  // namespace hopslide
