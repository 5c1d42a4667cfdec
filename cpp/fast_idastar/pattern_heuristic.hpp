#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "fast_idastar/pattern_set.hpp"

namespace hopslide {

/// Estimates the moves left from pattern databases: the larger of the two views' sums.
class PatternHeuristic {
 public:
  struct Node {
    std::uint64_t tiles;  ///< Four bits a cell.
    /// In each view, the three groups' patterns side by side,
    std::array<std::uint64_t, PatternSet::kViews> patterns;
    /// and their distances, a byte each, above a byte for their sum.
    std::array<std::uint32_t, PatternSet::kViews> distances;
  };

  /// `set` is built.
  PatternHeuristic(const Puzzle& puzzle, PatternSet set);

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] static int estimate(const Node& node) {
    return static_cast<int>(std::max(node.distances[0] % 256, node.distances[1] % 256));
  }

  /// Lower for a position that is likelier to be near the goal: finer than the estimate.
  [[nodiscard]] static int orderingKey(const Node& node) {
    return static_cast<int>(node.distances[0] % 256 + node.distances[1] % 256);
  }

  /// What a move of the gap does in each view, whichever tile it moves.
  struct Slide {
    std::uint32_t fromShift;  ///< To the tile's cell in `tiles`,
    std::uint64_t bothCells;  ///< and a 1 in that cell and in the gap's.
    std::array<std::uint32_t, PatternSet::kViews> change, gapAfter;
  };

  [[nodiscard]] Slide slide(Cell gap, Cell to) const;

  /// Makes `child`, and says whether its estimate is at most `most`.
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
  /// Where one tile's group is, in a Node and in the tables.
  struct Lookup {
    std::uint64_t lowestBit;  ///< The lowest bit of the tile's cell, in `patterns`.
    const PatternDatabase::CellSet* bits;
    std::uint32_t patternShift, patternMask;
    std::uint32_t one, two;  ///< What adds that much to the group's distance and to the sum.
    std::uint32_t bitShift;  ///< To bit 1 of the group's distance.
  };

  PatternSet set_;
  std::array<std::array<Lookup, PatternSet::kViews>, PatternSet::kMaxCells> lookups_{};
  Node root_{};
};

}  // namespace hopslide
