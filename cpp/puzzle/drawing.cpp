#include "puzzle/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "puzzle/random.hpp"

namespace hopslide {
namespace {

using Points = std::vector<Point>;
using Distances = std::vector<std::vector<int>>;

/// A board is drawn as a grid or a ring only if it shares more than this fraction of its moves with one.
constexpr double kMinSimilarity = 0.7;
/// The longest reach tried when matching a row or a ring, and the restarts and rounds of `stressLayout`.
constexpr int kMaxReachTried = 4, kStarts = 6, kRounds = 80;

double distanceBetween(Point a, Point b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Points gridPoints(int cells, int columns) {
  Points points;
  for (int row = 0; row < cells / columns; ++row) {
    for (int column = 0; column < columns; ++column) points.push_back({1.0 * column, 1.0 * row});
  }
  return points;
}

/// The points go clockwise from the top.
Points ringPoints(int cells) {
  Points points;
  for (int cell = 0; cell < cells; ++cell) {
    const double angle = 2 * std::numbers::pi * cell / cells;
    points.push_back({std::sin(angle), -std::cos(angle)});
  }
  return points;
}

bool areJoined(const Board& board, int a, int b) { return board.hasMove(a, b) || board.hasMove(b, a); }

double similarity(const Board& board, const Adjacency& candidate) {
  int inBoth = 0, inEither = 0;
  for (int a = 0; a < std::ssize(candidate); ++a) {
    for (int b = 0; b < a; ++b) {
      const bool inCandidate = std::ranges::binary_search(candidate[a], b), inBoard = areJoined(board, a, b);
      inBoth += int{inCandidate && inBoard};
      inEither += int{inCandidate || inBoard};
    }
  }
  return inEither == 0 ? 1 : 1.0 * inBoth / inEither;
}

/// Returns the number of moves between each pair of cells, ignoring direction. Disconnected cells get a
/// finite distance, a little over half the largest real one.
Distances allPairsDistances(const Board& board) {
  const int cells = board.shape().cells();
  Distances distances(cells, std::vector(cells, kMaxCells));
  for (int a = 0; a < cells; ++a) {
    for (int b = 0; b < cells; ++b) distances[a][b] = a == b ? 0 : areJoined(board, a, b) ? 1 : kMaxCells;
  }
  for (int via = 0; via < cells; ++via) {
    for (auto& from : distances) {
      for (int to = 0; to < cells; ++to) from[to] = std::min(from[to], from[via] + distances[via][to]);
    }
  }
  int farthest = 0;
  for (const auto& from : distances) {
    for (int distance : from) farthest = std::max(farthest, distance % kMaxCells);
  }
  for (auto& from : distances) std::ranges::replace(from, kMaxCells, farthest / 2 + 1 + int{farthest == 1});
  return distances;
}

/// One round of stress majorization. Each point moves to where its distances to the others fit best, with
/// nearer points weighted more. Returns the stress, which measures how badly the drawing fits the
/// distances.
double relax(Points& points, const Distances& distances) {
  double stress = 0;
  for (std::size_t a = 0; a < points.size(); ++a) {
    Point sum{};
    double weights = 0;
    for (std::size_t b = 0; b < points.size(); ++b) {
      if (a == b) continue;
      const double idealDistance = distances[a][b],
                   actual = std::max(distanceBetween(points[a], points[b]), 1e-6);
      const double weight = 1 / (idealDistance * idealDistance);
      sum.x += weight * (points[b].x + (points[a].x - points[b].x) * idealDistance / actual);
      sum.y += weight * (points[b].y + (points[a].y - points[b].y) * idealDistance / actual);
      weights += weight;
      stress += weight * (actual - idealDistance) * (actual - idealDistance);
    }
    points[a] = {sum.x / weights, sum.y / weights};
  }
  return stress;
}

/// Rotates a drawing so that its longest axis is horizontal, since screens are wider than they are tall,
/// and its first cell is on the left.
void alignHorizontally(Points& points) {
  Point middle{};
  const auto count = static_cast<double>(points.size());
  for (const auto [x, y] : points) middle = {middle.x + x / count, middle.y + y / count};
  double spread = 0, skew = 0;
  for (auto& [x, y] : points) {
    x -= middle.x;
    y -= middle.y;
    spread += x * x - y * y;
    skew += 2 * x * y;
  }
  const double angle = -std::atan2(skew, spread) / 2;
  for (Point& point : points) {
    point = {point.x * std::cos(angle) - point.y * std::sin(angle),
             point.x * std::sin(angle) + point.y * std::cos(angle)};
  }
  if (points[0].x < 0.01) return;
  for (Point& point : points) point = {-point.x, -point.y};
}

/// Pushes apart points that are too close. The drawing is scaled by its closest pair, so one such pair
/// would shrink every piece.
void separateClosePoints(Points& points) {
  constexpr double kMinSeparation = 0.8;
  for (Point& a : points) {
    for (Point& b : points) {
      const double actual = distanceBetween(a, b),
                   push = (kMinSeparation - actual) / std::max(actual, 1e-6) / 2;
      if (&a == &b || actual >= kMinSeparation) continue;
      const Point shift{(a.x - b.x) * push, (a.y - b.y) * push};
      a = {a.x + shift.x, a.y + shift.y};
      b = {b.x - shift.x, b.y - shift.y};
    }
  }
}

Points stressLayout(const Board& board) {
  const Distances distances = allPairsDistances(board);
  Random random(1);
  Points best, points = ringPoints(board.shape().cells());
  double bestStress = 0;
  for (int start = 0; start < kStarts; ++start) {
    double stress = 0;
    for (int round = 0; round < kRounds; ++round) stress = relax(points, distances);
    // Accept only a clear improvement, so that rounding cannot lead to a different choice on another
    // machine.
    if (best.empty() || stress < 0.98 * bestStress) {
      best = points;
      bestStress = stress;
    }
    for (Point& point : points) point = {random.below(1000) / 250.0, random.below(1000) / 250.0};
  }
  for (int round = 0; round < kRounds; ++round) separateClosePoints(best);
  alignHorizontally(best);
  return best;
}

Drawing guessDrawing(const Board& board) {
  const int cells = board.shape().cells();
  Drawing best{Geometry::Free};
  double bestScore = kMinSimilarity;
  const auto consider = [&](int columns, int reach, bool isRing) {
    const double score = similarity(board, rowColumnTable({cells / columns, columns, reach}, isRing));
    if (score <= bestScore) return;
    bestScore = score;
    best = isRing ? Drawing{Geometry::Ring, ringPoints(cells)}
                  : Drawing{Geometry::Grid, gridPoints(cells, columns)};
  };
  for (int columns = cells; columns >= std::min(cells, kMinSide); --columns) {
    if (cells % columns == 0) consider(columns, 1, false);
  }
  for (int reach = 1; reach <= kMaxReachTried; ++reach) {
    consider(cells, reach, false);
    consider(cells, reach, true);
  }
  if (best.points.empty()) best.points = stressLayout(board);
  return best;
}

}  // namespace

Drawing drawingOf(const Board& board) {
  const Shape& shape = board.shape();
  if (board.geometry() == Geometry::Grid) return {Geometry::Grid, gridPoints(shape.cells(), shape.columns)};
  Drawing drawing = board.geometry() == Geometry::Ring ? Drawing{Geometry::Ring, ringPoints(shape.cells())}
                                                       : guessDrawing(board);

  Point corner = drawing.points[0];
  double nearest = kMaxCells;
  for (const Point& a : drawing.points) {
    corner = {std::min(corner.x, a.x), std::min(corner.y, a.y)};
    for (const Point& b : drawing.points)
      nearest = &a == &b ? nearest : std::min(nearest, distanceBetween(a, b));
  }
  for (Point& point : drawing.points)
    point = {(point.x - corner.x) / nearest, (point.y - corner.y) / nearest};
  return drawing;
}

}  // namespace hopslide
