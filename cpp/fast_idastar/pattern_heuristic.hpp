#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "fast_idastar/pattern_set.hpp"

namespace hopslide {

/// Estimates the moves left from pattern databases. It sums the distances in each of the two views of a
/// `PatternSet`, and takes the larger sum.
class PatternHeuristic {
 public:
  struct Node {
    std::uint64_t tiles;  ///< The tile in each cell, packed in four bits.
    /// For each view, the patterns of its three groups, packed side by side.
    std::array<std::uint64_t, PatternSet::kViews> patterns;
    /// For each view, the sum of the groups' distances in the low byte, and then one byte for each group's
    /// distance.
    std::array<std::uint32_t, PatternSet::kViews> distances;
  };

  /// `set` must already be built.
  PatternHeuristic(const Puzzle& puzzle, PatternSet set);

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] static int estimate(const Node& node) {
    return static_cast<int>(std::max(node.distances[0] % 256, node.distances[1] % 256));
  }

  /// A key for ordering children, lower for a position that is likely to be nearer the goal. It is finer
  /// than the estimate.
  [[nodiscard]] static int orderingKey(const Node& node) {
    return static_cast<int>(node.distances[0] % 256 + node.distances[1] % 256);
  }

  /// What a move of the gap does in each view, whichever tile it moves.
  struct Slide {
    std::uint32_t fromShift;  ///< The shift that extracts the moving tile from `tiles`.
    /// Has a 1 in each of the two cells, so that XOR with `tile * bothCells` moves the tile between them.
    std::uint64_t bothCells;
    std::array<std::uint32_t, PatternSet::kViews> change, gapAfter;
  };

  [[nodiscard]] Slide slide(Cell gap, Cell to) const;

  /// Fills in `child`, and returns whether its estimate is at most `limit`.
  bool makeChild(const Node& parent, const Slide& slide, int limit, Node& child) const {
    const std::uint32_t tile = (parent.tiles >> slide.fromShift) & 15;
    Node next;
#pragma GCC unroll 2
    for (int view = 0; view < PatternSet::kViews; ++view) {
      const Lookup& lookup = lookups_[tile][view];
      next.patterns[view] = parent.patterns[view] ^ (slide.change[view] * lookup.lowestBit);
      const std::uint32_t bits =
          lookup.bits[(next.patterns[view] >> lookup.patternShift) & lookup.patternMask];
      const std::uint32_t ifUp = parent.distances[view] + lookup.one;
      const std::uint32_t isDown = ((ifUp >> lookup.bitShift) ^ (bits >> slide.gapAfter[view])) & 1;
      next.distances[view] = ifUp - isDown * lookup.two;
    }
    next.tiles = parent.tiles ^ (tile * slide.bothCells);
    child = next;
    return estimate(next) <= limit;
  }

 private:
  /// Where to find one tile's group in a `Node` and in the databases.
  struct Lookup {
    std::uint64_t lowestBit;  ///< The lowest bit of the tile's cell, in `patterns`.
    const PatternDatabase::CellSet* bits;
    std::uint32_t patternShift, patternMask;
    /// Adding these raises both the group's distance and the sum, by one or by two.
    std::uint32_t one, two;
    std::uint32_t bitShift;  ///< The shift that extracts bit 1 of the group's distance.
  };

  PatternSet set_;
  std::array<std::array<Lookup, PatternSet::kViews>, PatternSet::kMaxCells> lookups_{};
  Node root_{};
};

}  // namespace hopslide
