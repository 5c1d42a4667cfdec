#include "notation/reader.hpp"

#include <algorithm>

#include "notation/positions.hpp"
#include "notation/text.hpp"
#include "notation/writer.hpp"
#include "puzzle/goals.hpp"

namespace hopslide {
namespace {

Error tooManyBoards(const std::vector<Grid>& grids, std::size_t most) {
  return Error("bad-shape", most == 1 ? "second-board" : "third-board")
      .with("line", grids[most].rows[0].line);
}

Result<Position> matching(const Arrangement& start, const Grid& grid, std::optional<Size> size) {
  const Shape& shape = start.shape;
  const Result<Arrangement> goal = arrangementOf(grid, size, Size{shape.rows, shape.columns});
  if (!goal) return refuse(goal.error());
  if (goal->shape == shape) return goal->position;
  if (goal->shape.kind != shape.kind) return refuse({"bad-shape", "mixed-puzzles"});
  if (shape.kind == Kind::Frogs) {
    return refuse(
        Error("bad-shape", "rows-differ").with("start", shape.columns).with("goal", goal->shape.columns));
  }
  return refuse(
      Error("bad-shape", "frames-differ").with("start", sizeText(shape)).with("goal", sizeText(goal->shape)));
}

Result<Position> goalOption(const Arrangement& start, const Reading& reading) {
  const std::string name = folded(reading.goal);
  if (auto named = namedGoal(name, start.shape, start.position)) return *named;

  const Result<std::vector<Grid>> grids = gridsOf(reading.goal);
  if (!grids && grids.error().code == "bad-symbol" &&
      name.find_first_of("0123456789*") == std::string::npos) {
    std::string names;
    for (std::string_view known : goalNames(start.shape.kind))
      names.append(names.empty() ? "" : ", ").append(known);
    return refuse(Error("bad-option", "unknown-goal").with("value", reading.goal).with("names", names));
  }
  if (!grids) return refuse(grids.error());
  if (grids->size() > 1) return refuse(tooManyBoards(*grids, 1));
  return matching(start, grids->front(), reading.size);
}

}  // namespace

Result<Puzzle> readPuzzle(std::string_view bytes, const Reading& reading) {
  Result<std::vector<Grid>> grids = gridsOf(bytes);
  if (!grids) return refuse(grids.error());
  if (grids->size() > 2) return refuse(tooManyBoards(*grids, 2));
  if (grids->front().rows[0].isLabelledGoal && !grids->back().rows[0].isLabelledGoal)
    std::ranges::reverse(*grids);

  const Result<Arrangement> start = arrangementOf(grids->front(), reading.size, std::nullopt);
  if (!start) return refuse(start.error());

  const bool isAssumed = reading.goal.empty() && grids->size() == 1;
  Reading goalReading = reading;
  if (isAssumed) goalReading.goal = goalNames(start->shape.kind)[0];
  Result<Position> goal = goalReading.goal.empty() ? matching(*start, grids->back(), reading.size)
                                                   : goalOption(*start, goalReading);
  if (!goal) return refuse(goal.error().with("board", "goal"));

  Shape shape = start->shape;
  if (shape.kind == Kind::Frogs) shape.reach = std::min(reading.reach, kMaxCups - 1);
  return Puzzle{Board(shape, reading.order), start->position, *goal, isAssumed};
}

}  // namespace hopslide
