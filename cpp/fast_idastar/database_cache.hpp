#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "fast_idastar/move_filter.hpp"
#include "fast_idastar/pattern_database.hpp"

namespace hopslide {

/// What guided searches keep from one to the next. Whoever wants them to share it owns one, and puts it in
/// each request.
class DatabaseCache {
 public:
  struct ShapeData {
    Shape shape{};
    std::size_t sequences = 0;
    std::shared_ptr<const MoveFilter> filter;
    /// For each size of table: since it was last built, so that one that was dropped must earn its place
    /// again.
    std::array<std::uint64_t, 2> expansions{};
  };

  /// Kept for the frame last searched.
  std::shared_ptr<ShapeData> dataFor(const Shape& shape, std::uint64_t bytes);

  /// The table for those tiles, which is unbuilt if it is new.
  std::shared_ptr<PatternDatabase> databaseFor(const Shape& shape, const std::vector<Cell>& homes,
                                               Cell gapHome);

  /// Forgets tables, those used longest ago first, until they take no more than `bytes`.
  void shrinkTo(std::uint64_t bytes);

 private:
  struct CachedDatabase {
    Shape shape;
    std::vector<Cell> homes;
    Cell gapHome;
    std::shared_ptr<PatternDatabase> database;
  };

  std::vector<CachedDatabase> databases_;  ///< Most recently used last.
  std::shared_ptr<ShapeData> shapeData_;
};

}  // namespace hopslide
