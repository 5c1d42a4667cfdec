#include "anytime/beam.hpp"

#include <algorithm>
#include <bit>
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
                                  maxDegree_ * sizeof(Child) + sizeof(std::uint32_t) * 2 * kSeenPerPosition +
                                  maxDegree_ * maxMoves_ / 8;
  const std::size_t width = std::clamp<std::uint64_t>(limits.bytes / bytesEach, 1, limits.width);
  width_ = static_cast<int>(width);
  wordsPerLayer_ = width * maxDegree_ / 64 + 1;
  for (Layer* layer : {&layer_, &next_}) *layer = {{memory_, width}, {memory_, width * wordsPerPosition_}};
  children_ = {memory_, width * maxDegree_ + 1};
  seen_ = {memory_, std::bit_ceil(std::max<std::size_t>(width * kSeenPerPosition, 4096))};
  kept_ = {memory_, wordsPerLayer_ * maxMoves_ + 1};
  if (layer_.headers.empty() || layer_.words.empty() || next_.headers.empty() || next_.words.empty() ||
      children_.empty() || seen_.empty() || kept_.empty())
    return;

  Piece* const cells = cellsOf(layer_, 0);
  for (int cell = 0; cell < cells_; ++cell) {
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

inline Piece* Beam::cellsOf(const Layer& layer, std::size_t index) const {
  return reinterpret_cast<Piece*>(&layer.words[index * wordsPerPosition_]);
}

inline int Beam::bucketOf(int score) const {
  const int bucket = score - layer_.best + kBuckets / 4;
  return bucket < 0 ? 0 : bucket < kBuckets ? bucket : kBuckets - 1;
}

void Beam::expand(int end) {
  const Board& board = puzzle_.board;
  const bool hasOneWay = !board.oneWay().empty();
  int count = childCount_;
  for (int index = expanded_; index < end; ++index) {
    const Header& header = layer_.headers[index];
    const Piece* const cells = cellsOf(layer_, index);
    const BeamNode node{cells, cells + cells_ + 1, header.gap, header.evaluation};
    const std::span<const Move> moves = board.moves(header.gap);
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const Cell to = moves[move].to;
      if (to == header.gapBefore || (hasOneWay && !board.allowsDirection(cells[to], to, header.gap)))
        continue;
      const auto [score, lowerBound] = evaluator_->evaluateMove(node, to);
      if (depth_ + 1 + lowerBound > maxMoves_) continue;
      children_[count++] = {score, static_cast<std::uint32_t>(index), lowerBound,
                            static_cast<std::uint16_t>(move)};
      ++histogram_[bucketOf(score)];
    }
  }
  counts_.expanded += end - std::exchange(expanded_, end);
  counts_.generated += count - std::exchange(childCount_, count);
}

void Beam::chooseCutoff() {
  for (cutoff_ = 0, roomAtCutoff_ = width_; cutoff_ < kBuckets && histogram_[cutoff_] < roomAtCutoff_;
       ++cutoff_)
    roomAtCutoff_ -= histogram_[cutoff_];
  next_.best = INT32_MAX;
}

bool Beam::selectChildren(int end) {
  for (int index = std::exchange(examined_, end); index < end; ++index) {
    const Child child = children_[index];
    const int bucket = bucketOf(child.score);
    if (bucket > cutoff_ - int{roomAtCutoff_ == 0}) continue;

    const Header& parent = layer_.headers[child.parent];
    const Cell gap = parent.gap, to = puzzle_.board.moves(gap)[child.move].to;
    const Piece piece = cellsOf(layer_, child.parent)[to];
    const std::uint64_t hash = parent.hash ^ hashOf(piece, to) ^ hashOf(piece, gap);
    const auto fingerprint = static_cast<std::uint32_t>(hash >> 32);
    if (std::exchange(seen_[hash & (seen_.size() - 1)], fingerprint) == fingerprint) continue;

    const std::size_t at = next_.size++, slot = child.parent * maxDegree_ + child.move;
    roomAtCutoff_ -= int{bucket == cutoff_};
    kept_[depth_ * wordsPerLayer_ + slot / 64] |= std::uint64_t{1} << slot % 64;
    next_.best = std::min(next_.best, child.score);
    next_.headers[at] = {hash, {child.score, child.lowerBound}, to, gap};
    const std::uint64_t* const from = &layer_.words[std::size_t{child.parent} * wordsPerPosition_];
    std::uint64_t* const into = &next_.words[at * wordsPerPosition_];
    for (int word = wordsPerPosition_; word-- > 0;) into[word] = from[word];
    Piece* const cells = cellsOf(next_, at);
    std::swap(cells[gap], cells[to]);
    cells[cells_ + 1 + piece] = static_cast<std::uint8_t>(gap);
    if (child.lowerBound == 0 && matches({cells, cells + cells_}, puzzle_.goal)) return true;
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

Position Beam::position(int index) const { return {cellsOf(layer_, index), cellsOf(layer_, index) + cells_}; }

}  // namespace hopslide
