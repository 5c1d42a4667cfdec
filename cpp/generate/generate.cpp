#include "generate/generate.hpp"

#include <algorithm>
#include <cstdlib>

namespace hopslide {
namespace {

/// Not tied to `memory`, or one seed would give different starts under different limits.
constexpr std::uint64_t kMostToWalk = 80'000'000;
/// The scrambles tried without getting closer, and the work on each, before a climb gives up.
constexpr int kTries = 400;
constexpr std::uint64_t kMeasuringBudget = 400'000'000;

Error noneThatFar(int moves, int most) {
  return Error("bad-option", "none-that-far").with("moves", moves).with("most", most);
}

/// No 4×4 position is more than 80 moves from one whose gap is in a corner.
std::optional<int> knownFarthest(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  if (!isFrame(puzzle) || shape.rows != 4 || shape.columns != 4) return std::nullopt;
  const int row = gapOf(puzzle.goal) / 4, column = gapOf(puzzle.goal) % 4;
  return 80 + std::min(row, 3 - row) + std::min(column, 3 - column);
}

}  // namespace

Generate::Generate(Request request)
    : request_(std::move(request)), random_(request_.options.seed), triesLeft_(kTries) {
  auto& [puzzle, options, tables] = request_;
  if (puzzle.goalAssumed) puzzle.goal = puzzle.start;
  options.algorithm = Algorithm::Auto;
  const std::vector<Position> ends = matchesOf(puzzle, kMostMatches + 1);
  if (ends.empty()) {
    fail({"bad-pieces", "goal-unmatched"});
    return;
  }
  puzzle.start = ends[0];

  // Where a piece cannot pass another, or cannot go back, few of the arrangements can be reached, and a climb
  // gets stuck.
  const bool isNarrow = puzzle.board.mostMoves() <= 2 || !puzzle.board.oneWay().empty();
  const std::uint64_t positions = numberingOf(puzzle).positions;
  if (ends.size() <= kMostMatches &&
      (!options.moves || isNarrow || (positions > 0 && positions <= kMostToWalk))) {
    walk_ = std::make_unique<LayerWalk>(request_, options.moves.value_or(INT32_MAX), Origin::Goal);
  } else if (!options.moves) {
    fail(Error("bad-option", "goal-too-open").with("most", kMostMatches));
  } else if (const auto most = knownFarthest(puzzle); most && *options.moves > *most) {
    fail(noneThatFar(*options.moves, *most));
  } else {
    options.budget = std::min(options.budget, kMeasuringBudget);
  }
}

bool Generate::advance(std::uint64_t budget) {
  return error_ || (walk_ ? advanceWalk(budget) : advanceClimb(budget));
}

bool Generate::advanceWalk(std::uint64_t budget) {
  if (!walk_->advance(budget)) return false;
  std::optional<int>& wanted = request_.options.moves;
  const int deepest = static_cast<int>(walk_->sizes().size()) - 1;
  if (walk_->hasArrived()) {
    request_.puzzle.start =
        walk_->positions(random_.below(static_cast<std::uint64_t>(walk_->sizes().back())), 1)[0];
    moves_ = deepest;
    return true;
  }
  if (!walk_->isExhausted()) return fail(walk_->stoppedShort());
  if (wanted) return fail(noneThatFar(*wanted, deepest));
  // The last layer is known to be the last only once it has been used up, so walk to it again.
  wanted = deepest;
  walk_.reset();
  walk_ = std::make_unique<LayerWalk>(request_, deepest, Origin::Goal);
  return false;
}

bool Generate::advanceClimb(std::uint64_t budget) {
  const int wanted = request_.options.moves.value_or(0);
  if (moves_ == wanted) return true;
  if (!measure_) {
    // A move changes the distance by at most one, so fewer moves than this could not arrive. Each few
    // failures add two, to get away from a position that all its neighbours are nearer than.
    const int length = std::abs(wanted - moves_) + (kTries - triesLeft_) / 4 % 8 * 2;
    Request next = request_;
    next.puzzle.start = scrambled(next.puzzle.board.reversed(), next.puzzle.start, length, random_);
    measure_ = std::make_unique<Solve>(std::move(next));
  }
  if (!measure_->advance(budget)) return false;

  const Result<Solution> measured = measure_->result();
  measure_.reset();
  if (!measured && measured.error().cause == "machine-full") return fail(memoryRefused());
  if (!measured || --triesLeft_ == 0)
    return fail(Error("limit", "none-found").with("moves", wanted).with("most", moves_));
  const int gain = std::abs(wanted - moves_) - std::abs(wanted - measured->moves());
  if (gain > 0) triesLeft_ = kTries;
  if (gain >= 0) {
    request_.puzzle.start = measured->puzzle.start;
    moves_ = measured->moves();
  }
  return false;
}

bool Generate::fail(const Error& error) {
  error_ = error;
  return true;
}

Progress Generate::progress() const {
  if (walk_) return walk_->progress();
  return measure_ ? measure_->progress() : Progress{};
}

Result<Exercise> Generate::result() const {
  if (error_) return refuse(*error_);
  return Exercise{request_.puzzle, moves_};
}

}  // namespace hopslide
