#include "anytime/beam_evaluator.hpp"

#include "anytime/grid_evaluator.hpp"
#include "anytime/weights.hpp"
#include "puzzle/heuristic.hpp"
#include "puzzle/random.hpp"

namespace hopslide {
namespace {

/// Scores a position on any board with `Heuristic`. Many positions tie, so a random tie-breaker keeps a
/// varied sample of them.
class HeuristicEvaluator final : public BeamEvaluator {
 public:
  HeuristicEvaluator(const Puzzle& puzzle, std::uint64_t seed) : heuristic_(puzzle), random_(seed) {}

  void evaluate(std::span<BeamChild> children, BeamPositions parents) override {
    for (BeamChild& child : children) {
      const Piece* const cells = parents[child.parent];
      const int distance = heuristic_.distance(
          [&](int cell) { return cell == child.to ? kGap : cells[cell == child.gap ? child.to : cell]; });
      child.score = kUnit * distance + static_cast<int>(random_.below(kUnit));
      child.lowerBound = static_cast<std::int16_t>(heuristic_.minMoves(distance));
    }
  }

 private:
  /// The score for one unit of distance. The random tie-breaker is always smaller.
  static constexpr int kUnit = 16;

  Heuristic heuristic_;
  Random random_;
};

}  // namespace

std::unique_ptr<BeamEvaluator> makeEvaluator(const Puzzle& puzzle, std::uint64_t seed) {
  if (isTileGrid(puzzle)) return std::make_unique<GridEvaluator>(puzzle, kWeights);
  return std::make_unique<HeuristicEvaluator>(puzzle, seed);
}

int minMoves(const Puzzle& puzzle) {
  const Heuristic heuristic(puzzle);
  return heuristic.minMoves(heuristic.distance([&](int cell) { return puzzle.start[cell]; }));
}

}  // namespace hopslide
