#include "solver/search.hpp"

#include <algorithm>

#include "puzzle/packed.hpp"
#include "puzzle/ranked_frogs.hpp"
#include "puzzle/ranked_tiles.hpp"
#include "puzzle/solvability.hpp"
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
[[gnu::noinline]] Waiting waitingAs(const Problem<S>& problem, const typename S::State& state, Note note) {
  return {decode(problem.space, state, problem.board.shape().cells()),
          {problem.space.key(state), state.gap, note}};
}

template <Space S>
struct Watching {
  const S& space;
  Observer& observer;
  [[gnu::noinline]] void expanding(const S::State& state, Note note) {
    observer.expanding({space.key(state), state.gap, note});
  }
  [[gnu::noinline]] void tried(const S::State& state, Outcome outcome, Note note) {
    observer.tried({space.key(state), state.gap, note}, outcome);
  }
};

/// `__restrict` tells the compiler that a store to the queue leaves the search's members as they are.
Status expandSome(auto& __restrict method, int count, auto observer) {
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

 protected:
  static constexpr int kBatch = 128;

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
  [[gnu::cold]] Running(Problem<S>&& problem, Memory& memory) : method_(std::move(problem), memory) {
    if (hasRoom()) status_ = method_.begin();
  }

  [[nodiscard]] Counts counts() const override { return method_.counts(); }
  [[nodiscard, gnu::cold]] Route route() const override { return method_.route(); }
  [[nodiscard]] std::size_t waiting() const override { return method_.waiting(); }

  [[nodiscard, gnu::cold]] std::vector<Waiting> peek(std::size_t from, std::size_t count) const override {
    std::vector<Waiting> window;
    method_.peek(from, std::min(from + count, waiting()), [&](const S::State& state, Note note) {
      window.push_back(waitingAs(method_.problem(), state, note));
    });
    return window;
  }

 private:
  bool reserve() override { return method_.reserve(kBatch * method_.problem().board.mostMoves() + 1); }

  Status expand(int count, Observer* observer) override {
    if (observer == nullptr) return expandSome(method_, count, Nobody{});
    return expandSome(method_, count, Watching<S>{method_.problem().space, *observer});
  }

  Method<S> method_;
};

template <Space S>
[[gnu::cold]] std::unique_ptr<Search> startIn(S space, const Puzzle& puzzle, Algorithm algorithm,
                                              GoalTest goalTest, Memory& memory) {
  const auto start = space.encode(puzzle.start), goal = space.encode(puzzle.goal);
  Problem<S> problem{puzzle.board, std::move(space), Heuristic(puzzle), start, goal, goalTest};
  switch (algorithm) {
    case Algorithm::Bidirectional:
      return std::make_unique<Running<Bidirectional, S>>(std::move(problem), memory);
    case Algorithm::AStar:
      return std::make_unique<Running<AStar, S>>(std::move(problem), memory);
    case Algorithm::IdaStar:
      return std::make_unique<Running<IdaStar, S>>(std::move(problem), memory);
    case Algorithm::Dfs:
      return std::make_unique<Running<Dfs, S>>(std::move(problem), memory);
    default:
      return std::make_unique<Running<Bfs, S>>(std::move(problem), memory);
  }
}

}  // namespace

std::uint64_t numberedPositions(const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  if (shape.kind == Kind::Frogs) return RankedFrogs(puzzle.start).size();
  return shape.cells() <= RankedTiles::kMostCells ? RankedTiles(shape).size() : 0;
}

bool fitsNumbered(const Puzzle& puzzle, int tables, std::uint64_t bytes) {
  const std::uint64_t positions = numberedPositions(puzzle);
  return positions > 0 && positions <= UINT32_MAX && positions * tables <= bytes / 5 * 3;
}

std::unique_ptr<Search> startSearch(const Puzzle& puzzle, Algorithm algorithm, GoalTest goalTest,
                                    Memory& memory) {
  const Shape& shape = puzzle.board.shape();
  const auto in = [&](auto space) { return startIn(std::move(space), puzzle, algorithm, goalTest, memory); };
  // Only positions that the start can reach have a number, and both ends need one.
  const bool isNumbered = algorithm == Algorithm::Bidirectional
                              ? !obstacleOf(puzzle) && fitsNumbered(puzzle, 2, memory.left())
                              : fitsNumbered(puzzle, 1, memory.left());
  if (isNumbered) return shape.kind == Kind::Frogs ? in(RankedFrogs(puzzle.start)) : in(RankedTiles(shape));
  return wordsPerPosition(shape) == 1 ? in(Packed<1>(shape)) : in(Packed<12>(shape));
}

}  // namespace hopslide
