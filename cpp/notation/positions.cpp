#include "notation/positions.hpp"

#include <algorithm>
#include <utility>

#include "notation/text.hpp"
#include "notation/tokens.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

struct Written {
  std::u32string text;
  int line;
  int column;
};
using Cells = std::vector<Written>;

bool isGap(const std::u32string& text) {
  return text == U"-1" || numberIn(text) == 0 || std::ranges::all_of(text, isGapMark);
}

Error errorAt(const char* code, const char* cause, const Written& cell) {
  return Error(code, cause).with("line", cell.line).with("cell", cell.column);
}

int sideOfSquare(std::size_t cells) {
  for (std::size_t side = kMinSide; side * side <= cells; ++side) {
    if (side * side == cells) return static_cast<int>(side);
  }
  return 0;
}

/// Drops the empty cells that are only a margin: a trailing comma, an indent, an unused column.
void trimMargins(std::vector<Row>& rows) {
  std::size_t written = 0;
  int highest = 0;
  bool hasMark = false;
  for (const Row& row : rows) {
    for (const auto& cell : row.cells) {
      written += std::size_t{!cell.empty()};
      highest = std::max(highest, numberIn(cell));
      hasMark = hasMark || (!cell.empty() && isGap(cell));
    }
  }
  const bool isFlat = rows.size() == 1;
  const bool isListWhole = isFlat && sideOfSquare(written) > 0 && std::cmp_equal(highest, written);
  if (hasMark || isListWhole) {
    for (Row& row : rows) {
      while (row.cells.back().empty()) row.cells.pop_back();
      row.cells.erase(row.cells.begin(),
                      std::ranges::find_if(row.cells, [](auto& cell) { return !cell.empty(); }));
    }
    return;
  }
  // A flat list has no other row to show its margins, and keeps one empty cell as its gap.
  const auto canLose = [&] { return !isFlat || rows[0].cells.size() > written + 1; };
  while (canLose() && std::ranges::all_of(rows, [](const Row& row) { return row.cells.back().empty(); })) {
    for (Row& row : rows) row.cells.pop_back();
  }
  while (canLose() && std::ranges::all_of(rows, [](const Row& row) { return row.cells[0].empty(); })) {
    for (Row& row : rows) row.cells.erase(row.cells.begin());
  }
}

Cells cellsOf(const std::vector<Row>& rows) {
  Cells cells;
  int column = 0;
  for (const Row& row : rows) {
    if (!cells.empty() && cells.back().line != row.line) column = 0;
    for (const auto& text : row.cells) cells.push_back({text, row.line, ++column});
  }
  return cells;
}

std::optional<Error> secondGap(const Cells& cells) {
  const Written* first = nullptr;
  for (const Written& cell : cells) {
    if (!isGap(cell.text)) continue;
    if (first != nullptr) return errorAt("many-gaps", "second-gap", cell).with("first", toUtf8(first->text));
    first = &cell;
  }
  return std::nullopt;
}

Result<Arrangement> frogsOf(const Cells& cells, std::optional<Size> size) {
  const int cups = static_cast<int>(cells.size()), line = cells[0].line;
  if (cups > kMaxCups)
    return refuse(
        Error("too-large", "too-many-cups").with("line", line).with("cups", cups).with("most", kMaxCups));
  Position position;
  for (const Written& cell : cells) {
    if (isGap(cell.text)) {
      position.push_back(kGap);
    } else if (cell.text.size() == 1 && isFrog(cell.text[0])) {
      position.push_back(isOneOf(cell.text[0], U"Ww") ? kWhite : kBlack);
    } else {
      return refuse(errorAt("bad-symbol", "not-a-frog", cell).with("symbol", toUtf8(cell.text)));
    }
  }
  if (auto error = secondGap(cells)) return refuse(*error);
  if (gapOf(position) == cups) return refuse(Error("no-gap", "no-empty-cup").with("line", line));
  if (size && size->columns != cups) {
    return refuse(Error("bad-shape", "cups-disagree")
                      .with("line", line)
                      .with("stated", size->columns)
                      .with("cups", cups));
  }
  return Arrangement{{Kind::Frogs, 1, cups}, position};
}

/// The tiles in `cells`, each of 1 to count - 1 once, with the gap.
Result<Position> tilesOf(const Cells& cells) {
  const int count = static_cast<int>(cells.size());
  std::vector<int> numbers;
  for (const Written& cell : cells) {
    numbers.push_back(isGap(cell.text) ? 0 : numberIn(cell.text));
    if (numbers.back() < 0)
      return refuse(errorAt("bad-symbol", "not-a-tile", cell).with("symbol", toUtf8(cell.text)));
  }
  if (auto error = secondGap(cells)) return refuse(*error);
  if (std::ranges::count(numbers, 0) == 0) {
    if (std::ranges::count(numbers, count) != 1)
      return refuse(Error("no-gap", "no-gap").with("line", cells[0].line));
    std::ranges::replace(numbers, count, 0);
  }

  int missing = 1;
  while (std::ranges::count(numbers, missing) > 0) ++missing;
  for (int at = 0; at < count; ++at) {
    const bool isRepeat = std::ranges::find(numbers, numbers[at]) - numbers.begin() < at;
    if (!isRepeat && numbers[at] < count) continue;
    Error error = errorAt("bad-pieces", isRepeat ? "tile-twice" : "tile-too-high", cells[at]);
    return refuse(
        error.with("tile", toUtf8(cells[at].text)).with("missing", missing).with("highest", count - 1));
  }
  return Position(numbers.begin(), numbers.end());
}

/// Why a flat list that is no square has no shape.
Error unshaped(const Cells& cells) {
  const int count = static_cast<int>(cells.size()), line = cells[0].line;
  const bool isOneShort = sideOfSquare(count + 1) > 0;
  const bool hasGap = std::ranges::any_of(cells, isGap, &Written::text);
  if (isOneShort && !hasGap) return Error("no-gap", "no-gap").with("line", line);
  const Result<Position> tiles = tilesOf(cells);
  if (!tiles && tiles.error().cause == "tile-too-high" && isOneShort) {
    Error error = tiles.error();
    error.cause = "tile-left-out";
    return error;
  }
  if (!tiles && tiles.error().code != "no-gap") return tiles.error();
  for (int rows = kMaxSide; rows >= kMinSide; --rows) {
    if (count % rows != 0 || rows * rows > count || count / rows > kMaxSide) continue;
    return Error("bad-shape", "which-size")
        .with("line", line)
        .with("cells", count)
        .with("wide", sizeText({Kind::Tiles, rows, count / rows}))
        .with("tall", sizeText({Kind::Tiles, count / rows, rows}));
  }
  return Error("bad-shape", "no-rectangle").with("line", line).with("cells", count);
}

Result<Size> sizeOf(const std::vector<Row>& rows, const Cells& cells, std::optional<Size> stated,
                    std::optional<Size> hint) {
  const int count = static_cast<int>(cells.size()), line = rows[0].line;
  const auto holds = [count](std::optional<Size> size) {
    return size && std::int64_t{size->rows} * size->columns == count;
  };
  Size size{static_cast<int>(rows.size()), static_cast<int>(rows[0].cells.size())};
  for (const Row& row : rows) {
    if (std::cmp_equal(row.cells.size(), size.columns)) continue;
    return refuse(Error("bad-shape", "ragged")
                      .with("line", row.line)
                      .with("cells", std::ssize(row.cells))
                      .with("expected", size.columns));
  }
  if (size.rows == 1) {
    if (count > kMaxSide * kMaxSide)
      return refuse(Error("too-large", "too-many-cells")
                        .with("line", line)
                        .with("cells", count)
                        .with("most", kMaxSide));
    if (holds(stated)) return *stated;
    if (!stated && holds(hint)) return *hint;
    if (const int side = sideOfSquare(count); side > 0) size = {side, side};
    if (!stated && size.rows == 1) return refuse(unshaped(cells));
  }
  if (!stated || size == *stated) return size;
  return refuse(Error("bad-shape", "size-disagrees")
                    .with("line", line)
                    .with("stated", sizeText({Kind::Tiles, stated->rows, stated->columns}))
                    .with("found", sizeText({Kind::Tiles, size.rows, size.columns})));
}

}  // namespace

Result<Shape> frameOf(Size size) {
  const Shape shape{Kind::Tiles, size.rows, size.columns};
  const auto [shorter, longer] = std::minmax(size.rows, size.columns);
  if (shorter >= kMinSide && longer <= kMaxSide) return shape;
  return refuse(Error(longer > kMaxSide ? "too-large" : "bad-shape", "bad-frame")
                    .with("found", sizeText(shape))
                    .with("most", kMaxSide));
}

Result<Arrangement> arrangementOf(Grid grid, std::optional<Size> size, std::optional<Size> hint) {
  trimMargins(grid.rows);
  const Cells cells = cellsOf(grid.rows);
  const auto frogs = std::ranges::count_if(cells, [](const Written& cell) { return isFrog(cell.text[0]); });
  const auto tiles =
      std::ranges::count_if(cells, [](const Written& cell) { return numberIn(cell.text) > 0; });
  if (frogs >= tiles) return frogsOf(cells, size ? size : grid.size);

  Result<Size> found = sizeOf(grid.rows, cells, grid.size ? grid.size : size, hint);
  if (found && size) found = sizeOf(grid.rows, cells, size, hint);
  if (!found) return refuse(found.error());
  const Result<Shape> shape = frameOf(*found);
  if (!shape) return refuse(shape.error());
  const Result<Position> position = tilesOf(cells);
  if (!position) return refuse(position.error());
  return Arrangement{*shape, *position};
}

}  // namespace hopslide
