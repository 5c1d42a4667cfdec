#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "fast_idastar/database_cache.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

enum class DatabaseSize : std::uint8_t { Small, Large };

/// The pattern databases for one goal. Rotating or reflecting both a position and its goal keeps their
/// distance, so the board is looked up in two such symmetric views. Each view divides the tiles into three
/// groups, with a database for each. Tiles are identified by their home cells, so all goals with the gap in
/// symmetric cells share databases.
struct PatternSet {
  static constexpr int kMaxCells = 16, kViews = 2, kGroups = 3;

  struct Group {
    std::vector<Cell> homes;  ///< The home cells of the group's tiles, numbered as in the view.
    std::shared_ptr<PatternDatabase> database;
  };
  struct View {
    std::array<Cell, kMaxCells> cellOf{};  ///< Maps each cell of the board to its cell in the view.
    std::array<Group, kGroups> groups;
  };

  /// Takes the databases from the cache, adding any that are missing without building them.
  PatternSet(const Puzzle& puzzle, DatabaseSize size, DatabaseCache& cache);

  [[nodiscard]] bool isBuilt() const;
  /// Continues building the databases. Returns false if memory ran out.
  [[nodiscard]] bool build(std::uint64_t budget) const;
  /// Returns the memory that the databases need. `withBuilding` adds the temporary memory for building
  /// them.
  [[nodiscard]] std::uint64_t bytes(bool withBuilding) const;

  std::array<View, kViews> views;
};

}  // namespace hopslide
