#include "lesson/replay_step.hpp"

#include <algorithm>

#include "lesson/trace.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

constexpr std::size_t kHeadLength = 14;

/// The position's index where positions are numbered; else its pieces as the digits of one number.
std::string integerOf(Puzzle puzzle, const Position& position) {
  // On the goal's side, a search may hold other pieces than the start's.
  puzzle.start = puzzle.goal = position;
  const Encoding encoding = numberingOf(puzzle).encoding;
  if (encoding != Encoding::Hashed) return std::to_string(numberOf(position, puzzle, encoding));
  constexpr std::string_view kDigits = "0123456789abcdef";
  const bool needsTwo = std::ranges::max(position) >= kDigits.size();
  std::string hex = "0x";
  for (Piece piece : position) {
    if (needsTwo) hex += kDigits[piece / 16];
    hex += kDigits[piece % 16];
  }
  return hex;
}

}  // namespace

ReplayStep::ReplayStep(Request request, std::uint32_t step) : SearchJob(std::move(request)), wanted_(step) {
  start(lessonAlgorithm(options_), options_.goalTest);
}

bool ReplayStep::advance(std::uint64_t budget) {
  const std::uint64_t before = std::max(wanted_, 1U) - 1;
  return advanceSearch(std::min(budget, before - search_->counts().expanded)) ||
         search_->counts().expanded == before;
}

Result<Step> ReplayStep::result() {
  const std::vector<Waiting> front = search_->peek(0, 1);
  if (front.empty()) return refuse(limitReached());
  const Heuristic heuristic(
      puzzle_, plan(puzzle_, lessonAlgorithm(options_), options_.memory, options_.estimate).estimate);
  step_.current = taken(front[0], heuristic);
  step_.divisor = heuristic.divisor();

  if (wanted_ > 0) search_->advance(1, this);
  if (search_->status() == Status::OutOfMemory) return refuse(limitReached());
  if (step_.moments.empty()) recordMoment();
  const bool isFound = search_->status() == Status::Found;
  if (!step_.attempts.empty() && step_.attempts.back().outcome == Outcome::Goal) {
    step_.moments.back().counts.stored = search_->counts().stored;
    step_.moments.push_back(step_.moments.back());
    return std::move(step_);
  }
  recordMoment(std::size_t{isFound});
  if (isFound) step_.goal = taken(search_->peek(0, 1)[0], heuristic);
  return std::move(step_);
}

Taken ReplayStep::taken(const Waiting& waiting, const Heuristic& heuristic) const {
  const Position& position = waiting.position;
  return {position, waiting.sighting.note, write(puzzle_.spelling, position), integerOf(puzzle_, position),
          isInformed(options_.algorithm) ? heuristic.termsOf(position) : std::vector<int>()};
}

void ReplayStep::expanding(const Sighting& /*current*/) { recordMoment(); }

void ReplayStep::tried(const Sighting& next, Outcome outcome) {
  step_.attempts.push_back({next, outcome, write(puzzle_.spelling, moved(step_.current.position, next.gap))});
  // The goal never waits, though BFS adds it before it looks.
  if (outcome == Outcome::Goal) {
    step_.moments.push_back(step_.moments.back());
  } else {
    recordMoment();
  }
  // A search may add up its moves once they have all been tried.
  step_.moments.back().counts.generated = step_.moments[0].counts.generated + step_.attempts.size();
}

void ReplayStep::recordMoment(std::size_t taken) {
  Moment moment{search_->counts(), search_->waiting() - taken, search_->peek(taken, kHeadLength)};
  for (const Waiting& waiting : moment.head)
    moment.texts.push_back(write(puzzle_.spelling, waiting.position));
  step_.moments.push_back(std::move(moment));
}

}  // namespace hopslide
