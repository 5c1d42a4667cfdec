#include "anytime/beam.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "puzzle/random.hpp"

namespace hopslide {
namespace {

/// The slots in `seen_` for each position of a layer.
constexpr int kSeenPerPosition = 4;

inline std::uint64_t hashOf(Piece piece, Cell cell) { return mix(piece * kMaxCells + cell); }

}  // namespace

Beam::Beam(Puzzle puzzle, std::unique_ptr<BeamEvaluator> evaluator, Limits limits)
    : puzzle_(std::move(puzzle)),
      evaluator_(std::move(evaluator)),
      cells_(static_cast<int>(puzzle_.start.size())),
      wordsPerPosition_((cells_ + std::ranges::max(puzzle_.start) + 1) / 8 + 1),
      maxDegree_(puzzle_.board.maxDegree()),
      maxMoves_(limits.moves),
      memory_(UINT32_MAX) {
  const std::uint64_t bytesEach = 2 * (sizeof(Header) + wordsPerPosition_ * sizeof(std::uint64_t)) +
                                  maxDegree_ * sizeof(BeamChild) +
                                  sizeof(std::uint32_t) * 2 * kSeenPerPosition + maxDegree_ * maxMoves_ / 8;
  const std::size_t width = std::clamp<std::uint64_t>(limits.bytes / bytesEach, 1, limits.width);
  width_ = static_cast<int>(width);
  wordsPerLayer_ = width * maxDegree_ / 64 + 1;
  // Positions are copied two words at a time, so the last one may need a spare word.
  for (Layer* layer : {&layer_, &next_})
    *layer = {{memory_, width}, {memory_, width * wordsPerPosition_ + 1}};
  children_ = {memory_, width * maxDegree_ + 1};
  seen_ = {memory_, std::bit_ceil(std::max<std::size_t>(width * kSeenPerPosition, 4096))};
  kept_ = {memory_, wordsPerLayer_ * maxMoves_ + 1};
  if (layer_.headers.empty() || layer_.words.empty() || next_.headers.empty() || next_.words.empty() ||
      children_.empty() || seen_.empty() || kept_.empty())
    return;

  Piece* const cells = positionsOf(layer_)[0];
  for (int cell = 0; cell < cells_; ++cell) {
    for (const Move move : puzzle_.board.moves(cell)) moves_.push_back(move.to);
    moves_.resize(std::size_t{1} * (cell + 1) * maxDegree_, cell);
    cells[cell] = puzzle_.start[cell];
    cells[cells_ + 1 + cells[cell]] = static_cast<std::uint8_t>(cell);
  }
  const Cell gap = gapOf(puzzle_.start);
  layer_.headers[0] = {UINT64_MAX, {0, static_cast<std::int16_t>(minMoves(puzzle_))}, gap, gap};
  layer_.size = 1;
}

Status Beam::advance(int budget) {
  if (layer_.size == 0) return Status::Exhausted;
  if (expanded_ < layer_.size) {
    expand(std::min(layer_.size, expanded_ + budget));
    if (expanded_ == layer_.size) chooseCutoff();
    return Status::Running;
  }
  if (selectChildren(std::min(childCount_, examined_ + budget))) return Status::Found;
  if (examined_ < childCount_) return Status::Running;

  std::swap(layer_, next_);
  ++depth_;
  counts_.stored = std::max<std::uint64_t>(counts_.stored, layer_.size + next_.size);
  next_.size = expanded_ = childCount_ = examined_ = 0;
  histogram_ = {};
  return Status::Running;
}

inline BeamPositions Beam::positionsOf(const Layer& layer) const {
  return {reinterpret_cast<Piece*>(&layer.words[0]), wordsPerPosition_ * sizeof(std::uint64_t)};
}

inline int Beam::bucketOf(int score) const {
  const int bucket = score - layer_.best + kBuckets / 4;
  return bucket < 0 ? 0 : bucket < kBuckets ? bucket : kBuckets - 1;
}

inline std::span<BeamChild> Beam::generate(int first, int end) {
  const Board& board = puzzle_.board;
  const bool hasOneWay = !board.oneWay().empty();
  const std::uint32_t degree = maxDegree_;
  BeamChild* const children = &children_[childCount_];
  BeamChild* next = children;
  for (std::uint32_t parent = first; std::cmp_less(parent, end); ++parent) {
    const auto [hash, evaluation, gap, gapBefore] = layer_.headers[parent];
    const std::uint8_t* const moves = &moves_[std::size_t{gap} * degree];
    for (std::uint32_t move = 0; move < degree; ++move) {
      const std::uint8_t to = moves[move];
      if (hasOneWay && !board.allowsDirection(positionsOf(layer_)[parent][to], to, gap)) continue;
      *next = {evaluation.score, parent, move, evaluation.lowerBound, static_cast<std::uint8_t>(gap), to};
      next += int{to != gapBefore} & int{to != gap};
    }
  }
  return {children, next};
}

void Beam::expand(int end) {
  const int batchSize = static_cast<int>(BeamEvaluator::kMaxChildren) / std::max(maxDegree_, 1);
  const int childrenBefore = childCount_, maxLowerBound = maxMoves_ - depth_ - 1;
  for (int first = expanded_; first < end; first += batchSize) {
    const std::span<BeamChild> children = generate(first, std::min(first + batchSize, end));
    evaluator_->evaluate(children, positionsOf(layer_));
    BeamChild* next = children.data();
    for (const BeamChild& child : children) {
      if (child.lowerBound > maxLowerBound) continue;
      ++histogram_[bucketOf(child.score)];
      *next++ = child;
    }
    childCount_ += static_cast<int>(next - children.data());
  }
  counts_.expanded += end - std::exchange(expanded_, end);
  counts_.generated += childCount_ - childrenBefore;
}

void Beam::chooseCutoff() {
  for (cutoff_ = 0, roomAtCutoff_ = width_; cutoff_ < kBuckets && histogram_[cutoff_] < roomAtCutoff_;
       ++cutoff_)
    roomAtCutoff_ -= histogram_[cutoff_];
  next_.best = INT32_MAX;
}

inline bool Beam::keep(const BeamChild& child, std::uint64_t hash) {
  const std::size_t at = next_.size++, slot = child.parent * maxDegree_ + child.move;
  kept_[depth_ * wordsPerLayer_ + slot / 64] |= std::uint64_t{1} << slot % 64;
  next_.best = std::min(next_.best, child.score);
  next_.headers[at] = {hash, {child.score, child.lowerBound}, child.to, child.gap};
  const auto [gap, to] = std::pair(child.gap, child.to);
  const BeamPositions parents = positionsOf(layer_);
  const Piece* const parent = parents[child.parent];
  Piece* const cells = positionsOf(next_)[at];
  for (std::size_t byte = 0; byte < parents.stride; byte += 16) std::memcpy(cells + byte, parent + byte, 16);
  cells[gap] = parent[to];
  cells[to] = kGap;
  cells[cells_ + 1 + parent[to]] = gap;
  return child.lowerBound == 0 && matches({cells, cells + cells_}, puzzle_.goal);
}

/// Each test has a loop of its own, which gathers the children that pass without a branch. The processor
/// would often mispredict one.
bool Beam::selectChildren(int end) {
  constexpr int kBatchSize = 256;
  std::array<const BeamChild*, kBatchSize> chosen;
  std::array<std::uint64_t, kBatchSize> hashes;
  const BeamPositions parents = positionsOf(layer_);
  while (examined_ < end) {
    std::size_t goodCount = 0, newCount = 0;
    const int count = std::min(kBatchSize, end - examined_);
    for (const BeamChild& child : std::span(&children_[examined_], count)) {
      chosen[goodCount] = &child;
      goodCount += std::size_t{bucketOf(child.score) <= cutoff_};
    }
    examined_ += count;

    for (const BeamChild* const child : std::span(chosen.data(), goodCount)) {
      const int isAtCutoff = int{bucketOf(child->score) == cutoff_};
      if (isAtCutoff > roomAtCutoff_) continue;
      const Piece piece = parents[child->parent][child->to];
      const std::uint64_t hash =
          layer_.headers[child->parent].hash ^ hashOf(piece, child->to) ^ hashOf(piece, child->gap);
      const auto fingerprint = static_cast<std::uint32_t>(hash >> 32);
      const int isNew = int{std::exchange(seen_[hash & (seen_.size() - 1)], fingerprint) != fingerprint};
      roomAtCutoff_ -= isNew & isAtCutoff;
      chosen[newCount] = child;
      hashes[newCount] = hash;
      newCount += isNew;
    }

    for (std::size_t nth = 0; nth < newCount; ++nth) {
      if (keep(*chosen[nth], hashes[nth])) return true;
    }
  }
  return false;
}

Route Beam::route() const {
  Route route(depth_ + 2);
  std::size_t index = next_.size - 1;
  for (int depth = depth_; depth >= 0; --depth) {
    const std::uint64_t* const bits = &kept_[depth * wordsPerLayer_];
    std::size_t word = 0;
    for (; std::cmp_less_equal(std::popcount(bits[word]), index); ++word) index -= std::popcount(bits[word]);
    std::uint64_t rest = bits[word];
    for (; index > 0; --index) rest &= rest - 1;
    const std::size_t slot = word * 64 + std::countr_zero(rest);
    index = slot / maxDegree_;
    route[depth + 1] = static_cast<Cell>(slot % maxDegree_);
  }
  // At this point `route` holds the index of the move made at each step. Convert the indexes to cells.
  route[0] = gapOf(puzzle_.start);
  for (std::size_t step = 1; step < route.size(); ++step)
    route[step] = puzzle_.board.moves(route[step - 1])[route[step]].to;
  return route;
}

Position Beam::position(int index) const {
  const Piece* const cells = positionsOf(layer_)[index];
  return {cells, cells + cells_};
}

}  // namespace hopslide
