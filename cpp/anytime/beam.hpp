#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "anytime/beam_evaluator.hpp"
#include "search/problem.hpp"

namespace hopslide {

/// Beam search: a BFS that keeps only the most promising positions of each layer. Its work grows with the
/// length of the path rather than exponentially, but the path may not be a shortest one.
class Beam {
 public:
  struct Limits {
    /// The maximum number of positions in a layer. It is reduced if they would not fit in `bytes`.
    int width;
    int moves;  ///< The maximum length of a path.
    std::uint64_t bytes;
  };

  Beam(Puzzle puzzle, std::unique_ptr<BeamEvaluator> evaluator, Limits limits);

  /// Expands or selects about `budget` positions, and stops early at the end of a layer. `Exhausted` means
  /// only that this beam found no path; one may still exist.
  Status advance(int budget);

  [[nodiscard]] SearchCounts counts() const { return counts_; }
  [[nodiscard]] std::uint64_t bytes() const { return memory_.used(); }
  [[nodiscard]] Route route() const;

  // These describe the last complete layer.
  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] int size() const { return layer_.size; }
  [[nodiscard]] Position position(int index) const;

 private:
  /// The number of distinct scores that `histogram_` can count.
  static constexpr int kBuckets = 1024;

  struct Header {
    std::uint64_t hash;
    Evaluation evaluation;
    Cell gap, gapBefore;
  };
  struct Layer {
    Buffer<Header> headers;
    Buffer<std::uint64_t> words;  ///< The memory of its `BeamPositions`.
    int size = 0;
    int best = 0;  ///< The lowest score in the layer.
  };

  [[nodiscard]] BeamPositions positionsOf(const Layer& layer) const;
  [[nodiscard]] int bucketOf(int score) const;
  void expand(int end);
  /// Writes the children of the layer's positions from `first` up to `end`, and returns them.
  std::span<BeamChild> generate(int first, int end);
  void chooseCutoff();
  /// Copies the children before `end` that make the cutoff into the next layer. Returns true if one of them
  /// is the goal.
  bool selectChildren(int end);
  /// Adds a child to the next layer. Returns true if it is the goal.
  bool keep(const BeamChild& child, std::uint64_t hash);

  Puzzle puzzle_;
  std::unique_ptr<BeamEvaluator> evaluator_;
  int cells_, wordsPerPosition_, maxDegree_, maxMoves_, width_;
  MemoryBudget memory_;
  Layer layer_, next_;
  /// For each cell, `maxDegree_` cells that the gap can move to. A shorter list is filled up with the cell
  /// itself, so that the loop over it always has the same length, which the processor can predict.
  std::vector<std::uint8_t> moves_;
  Buffer<BeamChild> children_;
  /// A lossy set of recent positions, holding part of each one's hash. A newer position may overwrite an
  /// older one, and at worst the older one is then tried twice.
  Buffer<std::uint32_t> seen_;
  /// For each layer, one bit for each move of each position, set if that child was kept. Children are
  /// stored in the same order, so the n-th set bit gives the n-th child's parent and move.
  Buffer<std::uint64_t> kept_;
  std::size_t wordsPerLayer_ = 0;

  /// The number of children with each score, which gives the cutoff score without sorting.
  std::array<int, kBuckets> histogram_{};
  int cutoff_ = 0, roomAtCutoff_ = 0;
  int depth_ = 0, expanded_ = 0, childCount_ = 0, examined_ = 0;
  SearchCounts counts_;
};

}  // namespace hopslide
