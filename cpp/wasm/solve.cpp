// The engine methods that solve a puzzle, and that give a known path the form of a solution.
#include "solver/solve.hpp"

#include <functional>
#include <memory>
#include <optional>

#include "anytime/anytime.hpp"
#include "notation/path.hpp"
#include "notation/writer.hpp"
#include "solver/nearer_goal.hpp"
#include "wasm/engine.hpp"
#include "wasm/puzzle.hpp"

namespace hopslide {

/// What web/engine/steps.ts needs in order to follow a route. `columns` is left out unless every move goes
/// along a row or a column.
static Object describeStartBoard(const Puzzle& puzzle) {
  const Notation& notation = puzzle.notation;
  const bool isGrid =
      notation.kind != PuzzleKind::Custom || notation.rule == "grid" || notation.rule == "row";
  return Object()
      .with("cells", puzzle.start)
      .with("symbols", notation.symbols)
      .with("columns", isGrid ? std::optional(puzzle.board.shape().columns) : std::nullopt);
}

/// Converts everything except the path, which `PathWriter` adds.
static val toJs(const Solution& solution) {
  const Puzzle& puzzle = solution.puzzle;
  return describeStartAndGoal(puzzle)
      .with("moves", solution.moves())
      .with("optimal", solution.isOptimal())
      .with("atLeast", solution.lowerBound())
      .with("round", solution.round)
      .with("algorithm", nameOf(solution.algorithm))
      .with("stats", solution.counts)
      .with("unsolvable", describeUnsolvable(puzzle, solution.unsolvable))
      .with("route", solution.route)
      .with("startBoard", describeStartBoard(puzzle));
}

namespace {

Result<Solution> withNearerGoal(Result<Solution> solution) {
  if (const auto name = solution ? nearerGoal(*solution) : std::nullopt)
    solution->puzzle.notes.push_back(Error("nearer-goal", "nearer-goal").with("goal", *name));
  return solution;
}

/// Writes each position on a solution's path as text, into a JavaScript array.
struct PathWriter {
  /// A JavaScript function can only be given so many arguments.
  static constexpr std::uint64_t kMaxArguments = 4096;

  Result<Solution> solution;
  val path = val::array();
  Position position;
  std::size_t step = 0;

  /// Writes up to `count` more positions. Returns true when all have been written.
  bool advance(std::uint64_t count) {
    if (!solution) return true;
    const Puzzle& puzzle = solution->puzzle;
    const Route& route = solution->route;
    if (step == 0) position = puzzle.start;
    // Each call into JavaScript is slow, so the positions cross as the lines of one text.
    std::string lines;
    for (count = std::min(count, kMaxArguments); count > 0 && step < route.size(); --count) {
      position = moved(std::move(position), route[step++]);
      if (!lines.empty()) lines += '\n';
      lines += write(puzzle.notation, position);
    }
    if (!lines.empty()) path["push"].call<void>("apply", path, toJs(lines).call<val>("split", toJs("\n")));
    return step == route.size();
  }

  [[nodiscard]] val result() const {
    const val converted = toJs(solution);
    if (solution) converted["value"].set("path", path);
    return converted;
  }
};

val withWholePath(Result<Solution> solution) {
  PathWriter writer{std::move(solution)};
  while (!writer.advance(UINT64_MAX)) continue;
  return writer.result();
}

/// Solves a puzzle and then writes its path as text. The writing is also done in slices, because a path
/// from DFS can have millions of positions.
class SolveAndWritePathJob final : public Job {
 public:
  SolveAndWritePathJob(const Request& request, bool seeksNearerGoal) : seeksNearerGoal_(seeksNearerGoal) {
    const auto use = [this](const auto& solver) {
      solver_ = solver;
      getSolution_ = [solver] { return solver->result(); };
    };
    if (isAnytime(request.options)) {
      use(std::make_shared<AnytimeJob>(request));
    } else {
      use(std::make_shared<SolveJob>(request));
    }
  }

  bool advance(std::uint64_t budget) override {
    if (!writer_ && solver_->advance(budget))
      writer_ = PathWriter{seeksNearerGoal_ ? withNearerGoal(getSolution_()) : getSolution_()};
    return writer_ && writer_->advance(budget);
  }

  [[nodiscard]] SearchProgress progress() const override { return solver_->progress(); }

  /// If `progress()` has `moves`, this may be called before the job ends, and returns the best path so far.
  [[nodiscard]] val result() const { return writer_ ? writer_->result() : withWholePath(getSolution_()); }

 private:
  bool seeksNearerGoal_;
  std::shared_ptr<Job> solver_;
  std::function<Result<Solution>()> getSolution_;
  std::optional<PathWriter> writer_;
};

Task solveOne(const Engine& engine, const std::string& text, const val& options) {
  return startJob<SolveAndWritePathJob>(engine, text, options, /*seeksNearerGoal=*/true);
}

/// The search for a nearer goal would take most of the time of a long list.
Task solveInList(const Engine& engine, const std::string& text, const val& options) {
  return startJob<SolveAndWritePathJob>(engine, text, options, /*seeksNearerGoal=*/false);
}

/// The result is like that of a beam search with no lower bound, so it does not claim to be the shortest.
Task followPath(const Engine& engine, const std::string& text, const val& options, const std::string& path) {
  const Result<Request> request = engine.makeRequest(text, options);
  const Result<Route> route = request ? parsePath(request->puzzle, path) : fail(request.error());
  if (!route) return finishedTask<bool>(fail(route.error()));
  return finishedTask<val>(withWholePath(Solution{request->puzzle, Algorithm::Beam, {}, *route})["value"]);
}

}  // namespace

void bindSolve(const EngineClass& engine) {
  engine.function("solve", &solveOne)
      .function("solveInList", &solveInList)
      .function("followPath", &followPath);
}

}  // namespace hopslide
