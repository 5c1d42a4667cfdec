#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "fast_idastar/move_filter.hpp"
#include "fast_idastar/pattern_database.hpp"

namespace hopslide {

/// Keeps the pattern databases and the move filter from one search to the next. A caller that wants
/// searches to share them owns a cache and puts it in each `Request`.
class DatabaseCache {
 public:
  /// What searches on one shape of grid share, apart from the databases.
  struct ShapeData {
    Shape shape{};
    std::size_t sequences = 0;
    std::shared_ptr<const MoveFilter> filter;
    /// For each `DatabaseSize`, the expansions made since databases of that size were last built. Building
    /// resets the count, so evicted databases are rebuilt only after as much work again.
    std::array<std::uint64_t, 2> expansions{};
  };

  /// Returns the data for a grid of that shape. Only the most recent shape's data is kept.
  std::shared_ptr<ShapeData> dataFor(const Shape& shape, std::uint64_t bytes);

  /// Returns the database for the tiles with those homes. A new database is not built yet.
  std::shared_ptr<PatternDatabase> databaseFor(const Shape& shape, const std::vector<Cell>& homes,
                                               Cell gapHome);

  /// Evicts the least recently used databases until the rest take no more than `bytes`.
  void shrinkTo(std::uint64_t bytes);

 private:
  struct CachedDatabase {
    Shape shape;
    std::vector<Cell> homes;
    Cell gapHome;
    std::shared_ptr<PatternDatabase> database;
  };

  std::vector<CachedDatabase> databases_;  ///< The most recently used is last.
  std::shared_ptr<ShapeData> shapeData_;
};

}  // namespace hopslide
