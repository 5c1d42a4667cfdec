// Learns the weights for cpp/anytime/features.hpp from random grids, and prints cpp/anytime/weights.hpp.
//
// A beam search solves each board. In each layer, the position on the path that it finds should have scored
// better than the others. The weights are moved a small step in that direction, by RMSProp on the softmax
// loss.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

#include "anytime/beam.hpp"
#include "anytime/grid_evaluator.hpp"
#include "puzzle/goals.hpp"
#include "puzzle/solvability.hpp"
#include "training/feature_vector.hpp"

namespace hopslide {
namespace {

constexpr int kEpisodes = 14'000, kFirstWidth = 200, kLastWidth = 1200, kSamplesPerLayer = 8;
/// A score that is higher by `kScale` makes a position e times less likely to be on the path.
constexpr double kScale = 32, kLearningRate = 0.02;
constexpr std::array<Shape, 16> kShapes{{{5, 5},
                                         {6, 6},
                                         {5, 5},
                                         {7, 7},
                                         {4, 6},
                                         {5, 5},
                                         {6, 6},
                                         {7, 7},
                                         {5, 5},
                                         {3, 9},
                                         {6, 6},
                                         {5, 5},
                                         {7, 7},
                                         {2, 10},
                                         {5, 8},
                                         {9, 9}}};

/// Shortening a segment of a path involves goals with the gap anywhere and boards that are only partly
/// shuffled, so train on those too.
Puzzle randomPuzzle(const Shape& shape, Random& random) {
  Puzzle puzzle{Board(shape), Notation::tiles(shape), {}, tilesInOrder(shape)};
  if (random.below(3) == 0)
    puzzle.goal = scrambled(puzzle.board, puzzle.goal, 100 + int(random.below(2)), random);
  const int walk = shape.cells() * static_cast<int>(5 + random.below(60));
  puzzle.start = random.below(2) == 0 ? shuffledStart(puzzle, random)
                                      : scrambled(puzzle.board, puzzle.goal, walk, random);
  return puzzle;
}

Weights rounded(const FeatureVector& learned) {
  Weights weights{};
  std::ranges::transform(learned, weights.begin(), [](double weight) {
    return static_cast<std::int16_t>(std::lround(weight * kScale));
  });
  return weights;
}

/// The first of `positions` is the one on the path.
void addGradient(FeatureVector& gradient, const FeatureVector& learned, const Puzzle& puzzle,
                 const Features& features, const std::vector<Position>& positions) {
  std::vector<FeatureVector> values;
  std::vector<double> odds;
  for (const Position& position : positions) {
    values.push_back(featureVectorOf(position, puzzle, features));
    odds.push_back(std::inner_product(learned.begin(), learned.end(), values.back().begin(), 0.0));
  }
  const double best = std::ranges::min(odds);
  for (double& one : odds) one = std::exp(best - one);
  const double all = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (std::size_t nth = 0; nth < odds.size(); ++nth) {
    for (int feature = 0; feature < Features::kCount; ++feature)
      gradient[feature] += ((nth == 0 ? 1 : 0) - odds[nth] / all) * values[nth][feature];
  }
}

FeatureVector gradientOfEpisode(const Puzzle& puzzle, const FeatureVector& learned, int width,
                                Random& random) {
  Beam beam(puzzle, std::make_unique<GridEvaluator>(puzzle, rounded(learned)),
            {width, 3 * minMoves(puzzle), UINT32_MAX});
  std::vector<std::vector<Position>> samples(1);
  Status status = Status::Running;
  while ((status = beam.advance(INT32_MAX / 2)) == Status::Running) {
    if (beam.depth() < std::ssize(samples)) continue;
    samples.emplace_back();
    for (int left = kSamplesPerLayer; left > 0 && 2 * beam.size() > width; --left)
      samples.back().push_back(beam.position(static_cast<int>(random.below(beam.size()))));
  }
  FeatureVector gradient{};
  if (status != Status::Found) return gradient;
  const Features features(puzzle);
  const Route route = beam.route();
  Position winner = puzzle.start;
  for (std::size_t depth = 1; depth < samples.size(); ++depth) {
    winner = moved(winner, route[depth]);
    samples[depth].insert(samples[depth].begin(), winner);
    addGradient(gradient, learned, puzzle, features, samples[depth]);
  }
  return gradient;
}

Weights train() {
  FeatureVector learned{}, meanSquares{};
  // The initial weights use only a tile's distance, its square, and conflicts.
  learned[Features::kTile] = learned[Features::kTile + 6] = 0.7;
  learned[Features::kConflict] = 2;
  Random random(1);
  for (int episode = 0; episode < kEpisodes; ++episode) {
    const double done = static_cast<double>(episode) / kEpisodes;
    const int width = static_cast<int>(std::lerp(kFirstWidth, kLastWidth, done * done));
    const FeatureVector gradient =
        gradientOfEpisode(randomPuzzle(kShapes[episode % kShapes.size()], random), learned, width, random);
    for (int feature = 0; feature < Features::kCount; ++feature) {
      meanSquares[feature] +=
          (gradient[feature] * gradient[feature] - meanSquares[feature]) / std::min(episode + 1, 100);
      learned[feature] -=
          kLearningRate * (1 - done) * gradient[feature] / std::sqrt(meanSquares[feature] + 1);
    }
  }
  return rounded(learned);
}

}  // namespace
}  // namespace hopslide

int main() {
  std::puts(
      "// Generated by cpp/training. Changing these weights changes the path that a link's `round` refers "
      "to.\n"
      "#pragma once\n\n#include \"anytime/features.hpp\"\n\nnamespace hopslide {\n\n"
      "inline constexpr Weights kWeights{");
  for (const int weight : hopslide::train()) std::printf("%d, ", weight);
  std::puts("};\n\n}  // namespace hopslide");
  return 0;
}
