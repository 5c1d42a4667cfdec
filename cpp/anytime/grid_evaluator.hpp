#pragma once

#include <array>
#include <cstdint>

#include "anytime/beam_evaluator.hpp"
#include "anytime/features.hpp"

namespace hopslide {

/// Scores a position on a grid by its `Features`. A move changes only the features that involve the moving
/// tile, so this compares that tile's score in its old and new cells. The weighted features are precomputed
/// in tables.
class GridEvaluator final : public BeamEvaluator {
 public:
  GridEvaluator(const Puzzle& puzzle, const Weights& weights);
  /// It cannot be copied, because its tables point into each other.
  GridEvaluator(const GridEvaluator&) = delete;

  void evaluate(std::span<BeamChild> children, BeamPositions parents) override;

 private:
  static constexpr int kSides = Features::kSides, kOutside = Features::kHomeOffsets;
  /// Cells are numbered as points in rows of this width, so that the difference of two points identifies
  /// their offset down and across.
  static constexpr int kPointStride = 2 * kMaxSide - 1, kOffsets = kPointStride * kPointStride;

  /// The scores of a tile with its three neighbours other than the gap. They are indexed by the tile's home
  /// offset, the neighbour, and the neighbour's home offset. The first neighbour's include the score with the
  /// gap.
  using PairScores =
      std::array<std::array<std::array<std::int16_t, kOutside + 1>, kSides - 1>, Features::kHomeOffsets>;

  /// One of the two cells of a move, with the gap in the other.
  struct End {
    const PairScores* pairScores;
    std::array<std::uint8_t, kSides - 1> neighbours;
    std::uint8_t cell;
  };
  /// What a move depends on, whichever tile makes it.
  struct Slide {
    End before, after;
    /// Points into `goalNeighbourChanges_`, so that adding a goal neighbour's `table` and point gives its
    /// change.
    const std::int16_t* goalNeighbourChanges;
    /// The move leaves one line and enters the next. They are rows if `axis` is 0, and otherwise columns.
    std::uint32_t lineBits;
    std::uint8_t axis, lineAfter;
    std::uint8_t place;  ///< How far along those lines the tile stands.
  };

  struct Placement {
    std::int16_t score;  ///< The tile's score in this cell, minus the gap's score in the same cell.
    std::uint8_t homeOffset, distance;
  };
  struct GoalNeighbour {
    Piece tile;
    std::uint16_t table;
  };
  /// Where another tile belongs in a line that is home to both. It is 0 for a tile of any other line.
  enum Order : std::uint8_t { kBefore = 1, kAfter = 2 };
  struct Tile {
    std::array<Placement, kMaxCells + 1> placements;
    std::array<GoalNeighbour, kSides> goalNeighbours;
    std::array<std::uint8_t, 2> lines;  ///< The row and column of the tile's home.
    std::uint32_t lineBits;
    std::array<std::array<Order, kMaxCells>, 2> orders;  ///< For each axis and each other tile.
  };

  void tabulateSlides(const Board& board, const Features& features);
  void tabulateTiles(const Puzzle& puzzle, const Features& features, const Weights& weights);
  void tabulateOrders();
  void tabulatePairs(const Features& features, const Weights& weights);
  void tabulateGoalNeighbours(const Weights& weights);
  /// Returns what the tile and its pairs add to the score when it is at that end of a move.
  [[nodiscard]] int scoreAt(const End& end, const Tile& tile, const Piece* cells) const;
  /// Returns how the score for conflicts changes when a tile enters or leaves its home line.
  [[nodiscard]] int conflictChange(const Slide& slide, const Piece* cells) const;

  int cellCount_;
  /// Index 0 is along a row, and index 1 is along a column.
  std::array<int, 2> lengths_, strides_;
  std::array<std::uint8_t, kMaxCells> points_{};
  /// Indexed by the gap's cell and the index of the move.
  std::array<std::array<Slide, kSides>, kMaxCells> slides_{};
  std::array<Tile, kMaxCells> tiles_{};
  std::array<std::array<int, kMaxSide>, 2> conflicts_{};
  std::array<PairScores, kSides> pairScores_{};  ///< For each side that the gap may be on.
  /// How the score for a goal neighbour changes when a tile moves into the gap. For each side that the tile
  /// comes from, there is a table for each side that the neighbour belongs on, and a last one of zeros for a
  /// tile that has no such neighbour. A table is indexed by the neighbour's offset from the gap.
  std::array<std::array<std::int16_t, std::size_t{kSides + 1} * kOffsets>, kSides> goalNeighbourChanges_{};
};

}  // namespace hopslide
