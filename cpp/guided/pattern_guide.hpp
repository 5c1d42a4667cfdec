#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "guided/pattern_set.hpp"

namespace hopslide {

/// Estimates the moves left from pattern databases: the larger of the two views' sums.
class PatternGuide {
 public:
  struct Node {
    std::uint64_t tiles;  ///< Four bits a cell.
    /// In each view, the three groups' patterns side by side,
    std::array<std::uint64_t, PatternSet::kViews> patterns;
    /// and their distances, a byte each, above a byte for their sum.
    std::array<std::uint32_t, PatternSet::kViews> distances;
  };

  /// `set` is built.
  PatternGuide(const Puzzle& puzzle, PatternSet set);

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] static int estimate(const Node& node) {
    return static_cast<int>(std::max(node.distances[0] % 256, node.distances[1] % 256));
  }

  /// Makes `child` by moving the gap. False, perhaps leaving it half made, if its estimate is over `most`.
  [[gnu::always_inline]] bool step(const Node& parent, Cell gap, Cell to, int most, Node& child) const {
    const std::uint64_t tile = (parent.tiles >> (4 * to)) & 15;
#pragma GCC unroll 2
    for (int view = 0; view < PatternSet::kViews; ++view) {
      const Lookup& lookup = lookups_[tile][view];
      const std::uint32_t gapAfter = cells_[to][view];
      const std::uint64_t patterns = parent.patterns[view] ^ ((gapAfter ^ cells_[gap][view]) * lookup.place);
      const std::uint32_t bit =
          lookup.bits[(patterns >> lookup.patternShift) & lookup.patternMask] >> gapAfter;
      const std::uint32_t ifUp = parent.distances[view] + lookup.one;
      const std::uint32_t isDown = ((ifUp >> lookup.bitShift) ^ bit) & 1;
      const std::uint32_t distances = ifUp - 2 * isDown * lookup.one;
      if (static_cast<int>(distances % 256) > most) return false;
      child.patterns[view] = patterns;
      child.distances[view] = distances;
    }
    child.tiles = parent.tiles ^ (tile << (4 * to)) ^ (tile << (4 * gap));
    return true;
  }

 private:
  /// Where one tile's group is, in a Node and in the tables.
  struct Lookup {
    std::uint64_t place;  ///< The lowest bit of the tile's cell, in `patterns`.
    const PatternTable::CellSet* bits;
    std::uint32_t patternShift, patternMask;
    std::uint32_t one;       ///< Adds 1 to the group's distance and to the sum.
    std::uint32_t bitShift;  ///< To bit 1 of the group's distance.
  };

  PatternSet set_;
  std::array<std::array<Lookup, PatternSet::kViews>, PatternSet::kMostCells> lookups_{};
  std::array<std::array<std::uint32_t, PatternSet::kViews>, PatternSet::kMostCells> cells_{};
  Node root_{};
};

}  // namespace hopslide
