#include "solver/search.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "puzzle/packed.hpp"
#include "puzzle/ranked_colours.hpp"
#include "puzzle/ranked_grid.hpp"
#include "puzzle/ranked_pieces.hpp"
#include "search/astar.hpp"
#include "search/bfs.hpp"
#include "search/bidirectional.hpp"
#include "search/dfs.hpp"
#include "search/idastar.hpp"

namespace hopslide {
namespace {

/// The observer of a plain solve, which compiles away.
struct Nobody {
  void expanding(const auto& /*state*/, Note /*note*/) {}
  void tried(const auto& /*state*/, Outcome /*outcome*/, Note /*note*/) {}
};

template <Space S>
Sighting sightingOf(const S& space, const typename S::State& state, Note note) {
  return {space.key(state), static_cast<Cell>(state.gap), note};
}

template <Space S>
void describe(Waiting& waiting, const Problem<S>& problem, const typename S::State& state, Note note) {
  waiting.position = decode(problem.space, state, problem.board.shape().cells());
  waiting.sighting = sightingOf(problem.space, state, note);
}

/// Passes what it is told to an Observer, if there is one.
template <Space S>
struct Watching {
  const S& space;
  Observer* observer;

  void expanding(const S::State& state, Note note) {
    if (observer != nullptr) observer->expanding(sightingOf(space, state, note));
  }
  void tried(const S::State& state, Outcome outcome, Note note) {
    if (observer != nullptr) observer->tried(sightingOf(space, state, note), outcome);
  }
};

/// `__restrict` tells the compiler that a store to the queue leaves the search's members as they are.
[[gnu::noinline]] Status expandSome(auto& __restrict method, int count, auto observer) {
  for (; count > 0; --count) {
    if (const Status status = method.expand(observer); status != Status::Running) return status;
  }
  return Status::Running;
}

/// What every search shares: it makes room a batch of expansions at a time, which keeps that check
/// out of the inner loop. Batches do not follow slices, so memory runs out at the same point for any.
class Batched : public Search {
 public:
  Status advance(std::uint64_t budget, Observer* observer) final {
    while (budget > 0 && status_ == Status::Running && hasRoom()) {
      const int count = static_cast<int>(std::min<std::uint64_t>(budget, room_));
      status_ = expand(count, observer);
      budget -= count;
      room_ -= count;
    }
    return status_;
  }

  [[nodiscard]] Status status() const final { return status_; }

  [[nodiscard]] std::vector<Waiting> peek(std::size_t from, std::size_t count) const final {
    if (from >= waiting()) return {};
    std::vector<Waiting> window(std::min(count, waiting() - from));
    fill(window, from);
    return window;
  }

 protected:
  static constexpr int kBatch = 128;

  virtual void fill(std::span<Waiting> window, std::size_t from) const = 0;
  virtual bool reserve() = 0;
  virtual Status expand(int count, Observer* observer) = 0;

  bool hasRoom() {
    if (room_ == 0 && reserve()) room_ = kBatch;
    if (room_ == 0) status_ = Status::OutOfMemory;
    return room_ > 0;
  }

  Status status_ = Status::Running;

 private:
  int room_ = 0;
};

template <template <class> class Method, Space S>
class Running final : public Batched {
 public:
  Running(Problem<S>&& problem, Memory& memory, auto... extra)
      : method_(std::move(problem), memory, extra...) {
    if (hasRoom()) status_ = method_.begin();
  }

  [[nodiscard]] Counts counts() const override { return method_.counts(); }
  [[nodiscard]] Route route() const override { return method_.route(); }
  [[nodiscard]] std::size_t waiting() const override { return method_.waiting(); }

 private:
  void fill(std::span<Waiting> window, std::size_t from) const override {
    method_.peek(from, from + window.size(),
                 [this, next = window.begin()](const S::State& state, Note note) mutable {
                   describe(*next++, method_.problem(), state, note);
                 });
  }

  bool reserve() override {
    const Problem<S>& problem = method_.problem();
    const std::size_t origins =
        counts().expanded > 0 ? 1 : std::max(problem.starts.size(), problem.ends.size());
    return method_.reserve(kBatch * problem.board.mostMoves() + origins);
  }

  Status expand(int count, Observer* observer) override {
    // A second copy of the loop is worth its bytes only where an expansion is a few instructions.
    if constexpr (DenseSpace<S> && sizeof(typename S::State) <= 16) {
      if (observer == nullptr) return expandSome(method_, count, Nobody{});
    }
    return expandSome(method_, count, Watching<S>{method_.problem().space, observer});
  }

  Method<S> method_;
};

template <Space S>
std::unique_ptr<Search> run(Problem<S>&& problem, Algorithm algorithm, Memory& memory) {
  if constexpr (!DenseSpace<S>) {
    if (algorithm == Algorithm::AStar || algorithm == Algorithm::Greedy)
      return std::make_unique<Running<AStar, S>>(std::move(problem), memory, algorithm == Algorithm::Greedy);
    if (isDeepening(algorithm)) return std::make_unique<Running<IdaStar, S>>(std::move(problem), memory);
    if (algorithm == Algorithm::Dfs) return std::make_unique<Running<Dfs, S>>(std::move(problem), memory);
  }
  if (algorithm == Algorithm::Bfs) return std::make_unique<Running<Bfs, S>>(std::move(problem), memory);
  return std::make_unique<Running<Bidirectional, S>>(std::move(problem), memory);
}

/// Calls `use` with the space of that encoding.
auto withSpace(const Puzzle& puzzle, Encoding encoding, auto use) {
  if (encoding == Encoding::Frame) return use(RankedFrame(puzzle.board.shape()));
  if (encoding == Encoding::Colours) return use(RankedColours(puzzle.start));
  if (encoding == Encoding::Pieces)
    return fitsOneWord(puzzle) ? use(RankedPieces<1>(puzzle)) : use(RankedPieces<kMostWords>(puzzle));
  return fitsOneWord(puzzle) ? use(Packed<1>(puzzle)) : use(Packed<kMostWords>(puzzle));
}

}  // namespace

std::unique_ptr<Search> startSearch(const Puzzle& puzzle, const Plan& plan, GoalTest goalTest, Memory& memory,
                                    Origin origin) {
  const bool isBackward = origin == Origin::Goal;
  const std::vector<Position> starts = isBackward ? everyMatch(puzzle) : std::vector(1, puzzle.start);
  const std::vector<Position> ends =
      plan.algorithm == Algorithm::Bidirectional ? everyMatch(puzzle) : std::vector<Position>{};
  const Board board = isBackward ? puzzle.board.reversed() : puzzle.board;
  return withSpace(puzzle, plan.encoding, [&](auto space) {
    Problem problem(puzzle, board, std::move(space), goalTest, plan.estimate);
    for (const Position& start : starts) problem.starts.push_back(problem.space.encode(start));
    for (const Position& end : ends) problem.ends.push_back(problem.space.encode(end));
    return run(std::move(problem), plan.algorithm, memory);
  });
}

std::uint64_t numberOf(const Position& position, const Puzzle& puzzle, Encoding encoding) {
  return withSpace(puzzle, encoding,
                   [&](const auto& space) -> std::uint64_t { return space.key(space.encode(position)); });
}

}  // namespace hopslide
