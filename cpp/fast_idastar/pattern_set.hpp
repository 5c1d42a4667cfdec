#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "fast_idastar/database_cache.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

enum class DatabaseSize : std::uint8_t { Small, Large };

/// The tables that bound the distance to one goal. A turned or mirrored board is as far from its
/// turned or mirrored goal, so the board is seen in two such views, each parted into three groups of
/// tiles. Tiles are known by their homes, so all goals with the gap in like cells share their tables.
struct PatternSet {
  static constexpr int kMaxCells = 16, kViews = 2, kGroups = 3;

  struct Group {
    std::vector<Cell> homes;  ///< In the view's cells.
    std::shared_ptr<PatternDatabase> database;
  };
  struct View {
    std::array<Cell, kMaxCells> cellOf{};  ///< The view's cell for each of the board's.
    std::array<Group, kGroups> groups;
  };

  /// Takes its tables from the cache, or adds them there, unbuilt.
  PatternSet(const Puzzle& puzzle, DatabaseSize size, DatabaseCache& cache);

  [[nodiscard]] bool isBuilt() const;
  /// False if memory ran out.
  [[nodiscard]] bool build(std::uint64_t budget) const;
  /// What the tables take, and perhaps what building them takes besides.
  [[nodiscard]] std::uint64_t bytes(bool withBuilding) const;

  std::array<View, kViews> views;
};

}  // namespace hopslide
