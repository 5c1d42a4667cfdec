#include "solver/search.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "puzzle/packed.hpp"
#include "puzzle/ranked_frogs.hpp"
#include "puzzle/ranked_tiles.hpp"
#include "puzzle/solvability.hpp"
#include "search/astar.hpp"
#include "search/bfs.hpp"
#include "search/bidirectional.hpp"
#include "search/cold.hpp"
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
  return {space.key(state), state.gap, note};
}

template <Space S>
[[gnu::noinline]] HOPSLIDE_COLD void describe(Waiting& waiting, const Problem<S>& problem,
                                              const typename S::State& state, Note note) {
  waiting.position = decode(problem.space, state, problem.board.shape().cells());
  waiting.sighting = sightingOf(problem.space, state, note);
}

/// Passes what it is told to an Observer, if there is one.
template <Space S>
struct Watching {
  const S& space;
  Observer* observer;

  [[gnu::always_inline]] void expanding(const S::State& state, Note note) {
    if (observer != nullptr) tellExpanding(state, note.depth, note.estimate, note.fromGoal);
  }
  [[gnu::always_inline]] void tried(const S::State& state, Outcome outcome, Note note) {
    if (observer != nullptr) tellTried(state, outcome, note.depth, note.estimate, note.fromGoal);
  }

  // A whole Note as an argument would be written to memory for every move, observed or not.
  [[gnu::noinline]] HOPSLIDE_COLD void tellExpanding(S::State state, int depth, int estimate, bool fromGoal) {
    observer->expanding(sightingOf(space, state, {depth, estimate, fromGoal}));
  }
  [[gnu::noinline]] HOPSLIDE_COLD void tellTried(S::State state, Outcome outcome, int depth, int estimate,
                                                 bool fromGoal) {
    observer->tried(sightingOf(space, state, {depth, estimate, fromGoal}), outcome);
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

  [[nodiscard]] HOPSLIDE_COLD std::vector<Waiting> peek(std::size_t from, std::size_t count) const final {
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
  HOPSLIDE_COLD Running(Problem<S>&& problem, Memory& memory) : method_(std::move(problem), memory) {
    if (hasRoom()) status_ = method_.begin();
  }

  [[nodiscard]] Counts counts() const override { return method_.counts(); }
  [[nodiscard]] HOPSLIDE_COLD Route route() const override { return method_.route(); }
  [[nodiscard]] std::size_t waiting() const override { return method_.waiting(); }

 private:
  HOPSLIDE_COLD void fill(std::span<Waiting> window, std::size_t from) const override {
    method_.peek(from, from + window.size(),
                 [this, next = window.begin()](const S::State& state, Note note) mutable {
                   describe(*next++, method_.problem(), state, note);
                 });
  }

  HOPSLIDE_COLD bool reserve() override {
    return method_.reserve(kBatch * method_.problem().board.mostMoves() + 1);
  }

  Status expand(int count, Observer* observer) override {
    // A second copy of the loop is worth its bytes only where an expansion is a few instructions.
    if constexpr (DenseSpace<S>) {
      if (observer == nullptr) return expandSome(method_, count, Nobody{});
    }
    return expandSome(method_, count, Watching<S>{method_.problem().space, observer});
  }

  Method<S> method_;
};

template <Space S>
HOPSLIDE_COLD std::unique_ptr<Search> startIn(S space, const Puzzle& puzzle, Algorithm algorithm,
                                              GoalTest goalTest, Memory& memory) {
  const auto start = space.encode(puzzle.start), goal = space.encode(puzzle.goal);
  Problem<S> problem{puzzle.board, std::move(space), Heuristic(puzzle), start, goal, goalTest};
  if constexpr (!DenseSpace<S>) {
    if (algorithm == Algorithm::AStar) return std::make_unique<Running<AStar, S>>(std::move(problem), memory);
    if (algorithm == Algorithm::IdaStar)
      return std::make_unique<Running<IdaStar, S>>(std::move(problem), memory);
    if (algorithm == Algorithm::Dfs) return std::make_unique<Running<Dfs, S>>(std::move(problem), memory);
  }
  if (algorithm == Algorithm::Bfs) return std::make_unique<Running<Bfs, S>>(std::move(problem), memory);
  return std::make_unique<Running<Bidirectional, S>>(std::move(problem), memory);
}

/// Numbering pays for the searches that fill much of the space; for the others it would only add code.
HOPSLIDE_COLD bool usesNumbers(const Puzzle& puzzle, Algorithm algorithm, std::uint64_t bytes) {
  if (algorithm == Algorithm::Bfs) return fitsNumbered(puzzle, 1, bytes);
  // Only positions that the start can reach have a number, and both ends need one.
  return algorithm == Algorithm::Bidirectional && !obstacleOf(puzzle) && fitsNumbered(puzzle, 2, bytes);
}

}  // namespace

HOPSLIDE_COLD std::uint64_t numberedPositions(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  if (shape.kind == Kind::Frogs) return RankedFrogs::sizeFor(puzzle.start);
  return shape.cells() <= RankedTiles::kMostCells ? RankedTiles(shape).size() : 0;
}

bool fitsNumbered(const Puzzle& puzzle, int tables, std::uint64_t bytes) {
  const std::uint64_t positions = numberedPositions(puzzle);
  return positions > 0 && positions <= UINT32_MAX && positions * tables <= bytes / 5 * 3;
}

HOPSLIDE_COLD std::unique_ptr<Search> startSearch(const Puzzle& puzzle, Algorithm algorithm,
                                                  GoalTest goalTest, Memory& memory) {
  const Shape& shape = puzzle.board.shape();
  const auto in = [&] HOPSLIDE_COLD(auto space) {
    return startIn(std::move(space), puzzle, algorithm, goalTest, memory);
  };
  if (usesNumbers(puzzle, algorithm, memory.left())) {
    return shape.kind == Kind::Frogs ? in(RankedFrogs(puzzle.start)) : in(RankedTiles(shape));
  }
  return wordsPerPosition(shape) == 1 ? in(Packed<1>(shape)) : in(Packed<12>(shape));
  // The analyzer loses the pointer as it converts to unique_ptr<Search>; LeakSanitizer covers this path.
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace hopslide
