#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "anytime/beam_evaluator.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// Beam search: BFS that keeps only the most promising positions of each layer. Its work grows with the
/// length of the path and not exponentially, and it proves nothing.
class Beam {
 public:
  struct Limits {
    int width;  ///< The most positions in a layer. Fewer, if they would not fit in `bytes`.
    int moves;  ///< A longer path is of no use.
    std::uint64_t bytes;
  };

  Beam(Puzzle puzzle, std::unique_ptr<BeamEvaluator> evaluator, Limits limits);

  /// Expands or keeps about `budget` positions, and stops early at the end of a layer. `Exhausted` means only
  /// that the beam has lost its way.
  Status advance(int budget);

  [[nodiscard]] SearchCounts counts() const { return counts_; }
  [[nodiscard]] std::uint64_t bytes() const { return memory_.used(); }
  [[nodiscard]] Route route() const;

  // The last whole layer.
  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] int size() const { return layer_.size; }
  [[nodiscard]] Position position(int index) const;

 private:
  static constexpr int kBuckets = 1024;

  struct Header {
    std::uint64_t hash;
    Evaluation evaluation;
    Cell gap, gapBefore;
  };
  struct Layer {
    Buffer<Header> headers;
    Buffer<std::uint64_t> words;  ///< Each position's cells, then its places.
    int size = 0;
    int best = 0;  ///< The lowest score.
  };
  struct Child {
    int score;
    std::uint32_t parent;
    std::int16_t lowerBound;
    std::uint16_t move;
  };

  [[nodiscard]] Piece* cellsOf(const Layer& layer, std::size_t index) const;
  [[nodiscard]] int bucketOf(int score) const;
  void expand(int end);
  void chooseCutoff();
  /// True if one of them is the goal.
  bool selectChildren(int end);

  Puzzle puzzle_;
  std::unique_ptr<BeamEvaluator> evaluator_;
  int cells_, wordsPerPosition_, maxDegree_, maxMoves_, width_;
  MemoryBudget memory_;
  Layer layer_, next_;
  Buffer<Child> children_;
  /// Part of the hash of recent positions. A newer one overwrites it, and at worst a position is tried twice.
  Buffer<std::uint32_t> seen_;
  /// For each layer, a bit for each move of each position: was the child kept? Children are kept in that
  /// order, so the n-th set bit tells the n-th child's parent and move.
  Buffer<std::uint64_t> kept_;
  std::size_t wordsPerLayer_ = 0;

  /// How many children have each score, which gives the cut without sorting.
  std::array<int, kBuckets> histogram_{};
  int cutoff_ = 0, roomAtCutoff_ = 0;
  int depth_ = 0, expanded_ = 0, childCount_ = 0, examined_ = 0;
  SearchCounts counts_;
};

}  // namespace hopslide
