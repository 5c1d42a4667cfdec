#pragma once

#include <array>
#include <cstdint>

#include "anytime/beam_evaluator.hpp"
#include "anytime/features.hpp"

namespace hopslide {

/// Scores a frame by its `Features`. A move changes only those that the moving tile has a part in, so it
/// looks at that tile in its two cells, with the weights multiplied out into tables.
class FrameAppraiser final : public Appraiser {
 public:
  FrameAppraiser(const Puzzle& puzzle, const Weights& weights);

  Appraisal after(const Node& node, Cell to) override;

 private:
  static constexpr int kSides = Features::kSides, kOutside = Features::kPulls, kNoMate = kSides;
  /// Points are numbered in rows this wide, so that the difference of two tells how far down and across.
  static constexpr int kWide = 2 * kMaxSide - 1;

  struct Spot {
    std::array<std::uint8_t, kSides> beside;
    std::array<std::uint8_t, 2> lines;  ///< Its row and its column.
    std::int16_t point;
  };
  struct Standing {
    std::int16_t score;  ///< Less that of the gap in the same cell.
    std::uint8_t pull, distance;
  };
  struct Mate {
    Piece tile;
    std::uint8_t side;
  };
  struct Tile {
    std::array<Standing, kMaxCells + 1> in;
    std::array<Mate, kSides> mates;
    std::array<std::uint8_t, 2> lines;  ///< Of its home.
  };

  void tabulateTiles(const Puzzle& puzzle, const Features& features, const Weights& weights);
  void tabulatePairs(const Features& features, const Weights& weights);
  /// What the tile adds by standing in `cell`, with the gap on that side of it.
  [[nodiscard]] int scoreIn(const Node& node, const Tile& tile, int cell, int gapsSide) const;

  std::array<int, 2> lengths_, strides_;  ///< Along a row, and along a column.
  std::array<Spot, kMaxCells> spots_{};
  std::array<Tile, kMaxCells> tiles_{};
  std::array<std::array<int, kMaxSide>, 2> conflicts_{};
  std::array<std::array<std::array<std::int16_t, 32>, Features::kPulls>, kSides> pairs_{};
  std::array<std::array<std::int16_t, std::size_t{kWide} * kWide>, kSides + 1> mates_{};
};

}  // namespace hopslide
