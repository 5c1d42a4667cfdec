#include "anytime/anytime.hpp"

#include <algorithm>

namespace hopslide {
namespace {

constexpr int kStep = 2048;
/// A round is about 10 ms, of which the proof has a tenth; or nine tenths, where it stands a chance.
constexpr int kBeamWork = 65'536, kProofSteps = 12, kHashedProofSteps = 2;
constexpr int kNearlyProved = 6;
/// Where the usual search will soon end, its own path is waited for, so that `within` does not change the
/// answer.
constexpr int kRoundsOfPatience = 32;

}  // namespace

Anytime::Anytime(Request request)
    : request_(std::move(request)),
      best_{request_.puzzle, Algorithm::Beam, {}, {}, obstacleOf(request_.puzzle)},
      isProofExpected_(isProofExpected(request_.puzzle, request_.options.memory)) {
  const Puzzle& puzzle = request_.puzzle;
  noteIgnored(best_.puzzle, request_.options, plan(puzzle, Algorithm::Auto, request_.options.memory));
  best_.counts.atLeast = std::max(movesAtLeast(puzzle), int{!matches(puzzle.start, puzzle.goal)});
  if (best_.obstacle || best_.counts.atLeast == 0) {
    // The answer is known without a search, so `Solve` has it at once and cannot fail.
    best_ = finish(Solve(request_)).value();
    best_.round = 0;
    isOver_ = true;
  } else if (isDecidedByReasoning(puzzle)) {
    piecemeal_ = std::make_unique<Piecemeal>(puzzle);
  } else {
    beginRounds({});
  }
}

bool Anytime::advance(std::uint64_t /*budget*/) {
  if (piecemeal_) {
    const Status status = piecemeal_->advance();
    if (status == Status::Found) beginRounds(piecemeal_->route());
    if (status == Status::OutOfMemory) return true;
  } else if (isOver_ || isOutOfTime()) {
    return true;
  } else if (shortener_->counts().expanded + shortener_->beams() * kStep < shortenUntil_) {
    shortener_->advance(kStep);
  } else if (proof_ && proofSteps_ > 0) {
    advanceProof();
  } else {
    endRound();
  }
  return isOver_;
}

void Anytime::beginRounds(Route first) {
  piecemeal_.reset();
  Request proof = request_;
  Options& options = proof.options;
  // IDA* needs little memory but for its tables, and the largest frames have none.
  const bool needsMemory = isProofExpected_ || !isFrame(proof.puzzle);
  const std::uint64_t forBeams = options.memory / 8 * (needsMemory ? 1 : 7);
  options.memory -= forBeams;
  options.isRepeatable = true;
  options.estimate.reset();
  request_.tables->keepWithin(options.memory);
  isProofHashed_ = !isProofExpected_ && needsMemory;
  // In a long row the heuristic is nearly exact, and A* begins where BFS would never get.
  if (isProofHashed_ && isRowOfTwoColours(proof.puzzle)) options.algorithm = Algorithm::AStar;
  proof_ = std::make_unique<Solve>(std::move(proof));
  // Half, since the heap may not be able to reuse what a narrower beam has freed.
  shortener_ = std::make_unique<Shortener>(request_.puzzle, std::move(first), forBeams / 2);
  endRound();
}

void Anytime::advanceProof() {
  const bool isDone = proof_->advance(kStep);
  const Counts before = std::exchange(proved_, proof_->progress()).counts;
  // Building tables is not counted, because an earlier search may have left them built.
  proofSteps_ -= int{proved_.counts.expanded != before.expanded};
  if (!isDone) return;
  if (Result<Solution> solution = proof_->result()) {
    solution->round = best_.round.value_or(-1) + 1;
    solution->counts = progress().counts;
    solution->puzzle = best_.puzzle;
    best_ = std::move(*solution);
    isOver_ = true;
  }
  proof_.reset();
}

void Anytime::endRound() {
  const int round = best_.round.value_or(-1) + 1;
  const int atLeast = std::max(best_.counts.atLeast, proved_.counts.atLeast);
  best_.counts = progress().counts;
  best_.counts.atLeast = atLeast;
  best_.route = shortener_->route();
  best_.round = round;

  const bool hasPath = !best_.route.empty();
  const bool isWaiting = proof_ && isEarly();
  isOver_ = (hasPath && best_.isOptimal() && !isWaiting) || round == request_.options.round ||
            best_.counts.expanded >= request_.options.budget;

  // The first round is short, so that even a call with little time gets the beams' path.
  const bool isHopeful = round > 0 && (isProofExpected_ || !isDecidedByReasoning(best_.puzzle) ||
                                       best_.moves() - atLeast <= kNearlyProved);
  shortenUntil_ += isHopeful && hasPath ? kBeamWork / 8 : kBeamWork;
  proofSteps_ = (isProofHashed_ ? kHashedProofSteps : kProofSteps) * (isHopeful ? 10 : 1);
}

bool Anytime::isEarly() const { return best_.round < (isProofExpected_ ? kRoundsOfPatience : 1); }

bool Anytime::isOutOfTime() const {
  // On a small board the usual search ends within the early rounds, so it gets an answer in any time.
  if (best_.route.empty() && isProofExpected_ && isEarly()) return false;
  const Options& options = request_.options;
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
  return !options.round && spent.count() >= options.within.value_or(0);
}

Progress Anytime::progress() const {
  Progress progress = proved_;
  if (shortener_) {
    progress.counts = progress.counts + shortener_->counts();
    progress.bytes += shortener_->bytes();
  }
  progress.counts.atLeast = best_.counts.atLeast;
  if (!best_.route.empty()) progress.moves = best_.moves();
  progress.round = best_.round;
  return progress;
}

Result<Solution> Anytime::result() const {
  if (best_.obstacle || !best_.route.empty()) return best_;
  if (piecemeal_) return refuse(memoryRefused());
  return refuse(Error("limit", "no-path-yet").with("atLeast", best_.counts.atLeast));
}

}  // namespace hopslide
