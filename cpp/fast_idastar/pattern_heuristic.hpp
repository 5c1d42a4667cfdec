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
    /// For each group of each view, its pattern in the low bits and its distance from `kDistanceShift` up.
    std::array<std::uint32_t, std::size_t{PatternSet::kViews} * PatternSet::kGroups> groups;
    std::array<int, PatternSet::kViews> sums;  ///< For each view, the sum of its groups' distances.
  };

  /// `set` must already be built.
  PatternHeuristic(const Puzzle& puzzle, PatternSet set);

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] static int estimate(const Node& node) { return std::max(node.sums[0], node.sums[1]); }

  /// A key for ordering children, lower for a position that is likely to be nearer the goal. It is finer
  /// than the estimate.
  [[nodiscard]] static int orderingKey(const Node& node) { return node.sums[0] + node.sums[1]; }

  /// What a move of the gap does in each view, whichever tile it moves.
  struct Slide {
    std::uint32_t fromShift;  ///< The shift that extracts the moving tile from `tiles`.
    /// Has a 1 in each of the two cells, so that XOR with `tile * bothCells` moves the tile between them.
    std::uint64_t bothCells;
    std::array<std::uint16_t, PatternSet::kViews> change, gapAfter;
  };

  [[nodiscard]] Slide slide(Cell gap, Cell to) const;

  /// The database entry that says how a move has changed the distance of the moving tile's group.
  struct Lookup {
    const PatternDatabase::CellSet* entry;
    std::uint16_t group, gap;
  };
  using Lookups = std::array<Lookup, PatternSet::kViews>;

  /// Fills in `child`, and returns whether its estimate is at most `limit`.
  bool makeChild(const Node& parent, const Slide& slide, int limit, Node& child) const {
    updateDistances(moveTile(parent, slide, child), child);
    return estimate(child) <= limit;
  }

  /// The first half of `makeChild`, which does not read the databases.
  [[gnu::always_inline]] Lookups moveTile(const Node& parent, const Slide& slide, Node& child) const {
    const std::uint32_t tile = (parent.tiles >> slide.fromShift) & 15;
    child = parent;
    child.tiles = parent.tiles ^ (tile * slide.bothCells);
    Lookups lookups;
#pragma GCC unroll 2
    for (int view = 0; view < PatternSet::kViews; ++view) {
      const auto [database, group, shift] = tiles_[tile][view];
      const std::uint32_t word = parent.groups[group] ^ (slide.change[view] << shift);
      child.groups[group] = word;
      lookups[view] = {&database[word % (1U << kDistanceShift)], group, slide.gapAfter[view]};
    }
    return lookups;
  }

  /// The second half of `makeChild`.
  [[gnu::always_inline]] static void updateDistances(const Lookups& lookups, Node& child) {
#pragma GCC unroll 2
    for (int view = 0; view < PatternSet::kViews; ++view) {
      const auto [entry, group, gap] = lookups[view];
      const std::uint32_t ifUp = child.groups[group] + (1U << kDistanceShift);
      const std::uint32_t isDown = ((ifUp >> (kDistanceShift + 1)) ^ (*entry >> gap)) & 1;
      child.groups[group] = ifUp - (isDown << (kDistanceShift + 1));
      child.sums[view] += 1 - 2 * static_cast<int>(isDown);
    }
  }

 private:
  /// A group has at most six tiles, of four bits each.
  static constexpr int kDistanceShift = 24;

  /// Where a tile is found in one view: in which database, in which of a node's groups, and at which bit.
  struct TileInfo {
    const PatternDatabase::CellSet* database;
    std::uint16_t group, shift;
  };

  PatternSet set_;
  std::array<std::array<TileInfo, PatternSet::kViews>, PatternSet::kMaxCells> tiles_{};
  Node root_{};
};

}  // namespace hopslide
