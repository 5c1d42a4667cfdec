#include "notation/validation.hpp"

#include <algorithm>
#include <utility>

#include "notation/gaps.hpp"
#include "notation/text.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

using Cells = std::vector<WrittenCell>;

Error errorAt(const char* code, const char* reason, const WrittenCell& cell) {
  return Error(code, reason).with("line", cell.line).with("cell", cell.column);
}

/// Returns the cells in reading order. From here on, a cell's `column` is its position on its line, counted
/// from 1.
Cells cellsOf(Rows rows) {
  Cells cells;
  for (const Row& row : rows) {
    for (WrittenCell cell : row.cells) {
      cell.column = !cells.empty() && cells.back().line == cell.line ? cells.back().column + 1 : 1;
      cells.push_back(cell);
    }
  }
  return cells;
}

Piece pieceOf(const WrittenCell& cell) {
  if (cell.value == kWhiteFrog) return kWhite;
  return cell.value == kBlackFrog ? kBlack : static_cast<Piece>(std::min(cell.value, 255));
}

/// Finds the gap. It is the gap mark if there is one, or else the only cell that is not a piece, or else
/// the highest number.
Result<ValidBoard> locateGap(const Cells& cells, PuzzleKind kind) {
  // A large number such as 99 or 999 may be written for the gap.
  constexpr int kMinPlaceholder = 99;
  const int count = static_cast<int>(cells.size());
  const auto isPiece = [&](const WrittenCell& cell) {
    return kind == PuzzleKind::Frogs ? cell.value <= kWhiteFrog : cell.value > 0;
  };
  const auto mark = std::ranges::find(cells, 0, &WrittenCell::value);
  auto gap = mark != cells.end() ? mark : std::ranges::find_if_not(cells, isPiece);
  if (gap == cells.end() && kind == PuzzleKind::Tiles)
    gap = std::ranges::max_element(cells, {}, &WrittenCell::value);
  if (gap == cells.end()) return fail(Error("no-gap", "no-empty-cup").with("line", cells[0].line));
  const bool isHighest = isPiece(*gap) && gap->value == count;
  if (isPiece(*gap) && (isHighest ? std::ranges::count(cells, count, &WrittenCell::value) > 1
                                  : gap->value < std::max(count, kMinPlaceholder)))
    return fail(Error("no-gap", "no-gap").with("line", cells[0].line));

  for (const WrittenCell& cell : cells) {
    if (isPiece(cell) || cell.value == 0 || &cell == &*gap) continue;
    if (cell.value == kUnknownSymbol) return fail(unknownSymbolError(cell));
    return fail(errorAt("bad-symbol", kind == PuzzleKind::Frogs ? "not-a-frog" : "not-a-tile", cell)
                    .with("symbol", toUtf8(cell.text)));
  }
  if (const auto second = std::ranges::find(gap + 1, cells.end(), 0, &WrittenCell::value);
      second != cells.end())
    return fail(errorAt("many-gaps", "second-gap", *second).with("first", toUtf8(gap->text)));
  ValidBoard board{.kind = kind,
                   .position = Position(count, kGap),
                   .hasGapMark = mark != cells.end() && !mark->text.empty()};
  if (mark == cells.end() && !isHighest) board.guessedGap = *gap;
  std::ranges::transform(cells, board.position.begin(), pieceOf);
  board.position[gap - cells.begin()] = kGap;
  return board;
}

Result<ValidBoard> validateFrogs(const Cells& cells, std::optional<Size> size) {
  const int cups = static_cast<int>(cells.size()), line = cells[0].line;
  if (cups > kMaxCups)
    return fail(
        Error("too-large", "too-many-cups").with("line", line).with("cups", cups).with("most", kMaxCups));
  Result<ValidBoard> row = locateGap(cells, PuzzleKind::Frogs);
  if (!row) return row;
  if (const std::optional<WrittenCell>& guess = row->guessedGap; guess && (cups < 3 || guess->value > 0))
    return fail(unknownSymbolError(*guess));
  if (size && size->columns != cups)
    return fail(Error("bad-shape", "cups-disagree")
                    .with("line", line)
                    .with("stated", size->columns)
                    .with("cups", cups));
  row->shape = {1, cups};
  return row;
}

/// Each tile from 1 to count - 1 must be there once.
Result<ValidBoard> validateTiles(const Cells& cells) {
  Result<ValidBoard> board = locateGap(cells, PuzzleKind::Tiles);
  if (!board) return board;
  const Position& tiles = board->position;
  std::optional<WrittenCell>& letter = board->letter;
  const int count = static_cast<int>(cells.size());
  for (int at = 0; at < count; ++at) {
    const WrittenCell& cell = cells[at];
    const bool isRepeat = std::ranges::find(tiles, tiles[at]) < tiles.begin() + at;
    if (!letter && tiles[at] != kGap && cell.value == valueOf(cell.text, CellSyntax::Letters) &&
        !isDigit(cell.text[0]))
      letter = cell;
    if (!isRepeat && tiles[at] < count) continue;
    int missing = 1;
    while (std::ranges::count(tiles, missing) > 0) ++missing;
    const char* reason = isRepeat                                            ? "tile-twice"
                         : sideOfSquare(count + 1) > 0 && tiles[at] == count ? "tile-left-out"
                                                                             : "tile-too-high";
    return fail(errorAt("bad-pieces", reason, cell)
                    .with("tile", toUtf8(cell.text))
                    .with("missing", letter ? std::string(1, static_cast<char>(letter->text[0] -
                                                                               letter->value + missing))
                                            : std::to_string(missing))
                    .with("highest", count - 1));
  }
  const auto isNumber = [](const WrittenCell& cell) { return cell.value > 0 && isDigit(cell.text[0]); };
  if (letter && std::ranges::any_of(cells, isNumber)) return fail(unknownSymbolError(*letter));
  return board;
}

/// Explains why no shape can be chosen for a flat list that is not a square.
Error noShapeError(const Cells& cells, bool isOneShortOfOthers) {
  const int count = static_cast<int>(cells.size()), line = cells[0].line;
  const Result<ValidBoard> tiles = validateTiles(cells);
  if (sideOfSquare(count + 1) > 0 && tiles && !tiles->hasGapMark && !tiles->guessedGap)
    return Error("no-gap", "no-gap").with("line", line);
  if (count < 4 && !tiles && tiles.error().code == "bad-pieces")
    return Error("bad-shape", "no-rectangle").with("line", line).with("cells", count);
  if (!tiles && tiles.error().reason == "tile-twice" && sideOfSquare(count - 1) > 0)
    return Error(tiles.error()).with("advice", "one-cell-fewer");
  if (!tiles && (tiles.error().code != "no-gap" || sideOfSquare(count + 1) > 0)) return tiles.error();
  if (tiles && isOneShortOfOthers)
    return Error("bad-pieces", "tile-left-out").with("line", line).with("missing", count);
  for (int rows = kMaxSide; rows >= kMinSide; --rows) {
    if (count % rows != 0 || rows * rows > count || count / rows > kMaxSide) continue;
    return Error("bad-shape", "which-size")
        .with("line", line)
        .with("cells", count)
        .with("wide", sizeText({rows, count / rows}))
        .with("tall", sizeText({count / rows, rows}));
  }
  return Error("bad-shape", "no-rectangle").with("line", line).with("cells", count);
}

Result<Size> sizeOf(const std::vector<Row>& rows, const Cells& cells, std::optional<Size> stated,
                    std::optional<Size> hint) {
  const int count = static_cast<int>(cells.size()), line = rows[0].line();
  const auto holds = [count](Size size, int more = 0) {
    return std::int64_t{size.rows} * size.columns == count + more;
  };
  Size size{static_cast<int>(rows.size()), static_cast<int>(rows[0].cells.size())};
  for (const Row& row : rows) {
    if (std::cmp_equal(row.cells.size(), size.columns)) continue;
    return fail(Error("bad-shape", "ragged")
                    .with("line", row.line())
                    .with("row", &row - rows.data() + 1)
                    .with("cells", std::ssize(row.cells))
                    .with("expected", size.columns));
  }
  if (size.rows == 1) {
    if (count > kMaxSide * kMaxSide)
      return fail(Error("too-large", "too-many-cells")
                      .with("line", line)
                      .with("cells", count)
                      .with("most", kMaxSide));
    if (stated && holds(*stated)) return *stated;
    if (!stated && hint && holds(*hint)) return *hint;
    if (const int side = sideOfSquare(count); side > 0) size = {side, side};
    if (!stated && size.rows == 1) return fail(noShapeError(cells, hint && holds(*hint, 1)));
  }
  if (!stated || size == *stated) return size;
  return fail(Error("bad-shape", "size-disagrees")
                  .with("line", line)
                  .with("stated", sizeText({stated->rows, stated->columns}))
                  .with("found", sizeText({size.rows, size.columns})));
}

Result<ValidBoard> validateRows(RawBoard raw, std::optional<Size> size, std::optional<Size> hint) {
  const std::optional<Size> stated = size ? size : raw.size;
  if (raw.sizeInTitle) hint = hint ? hint : raw.sizeInTitle;
  const std::optional<WrittenCell> hole = restoreGap(raw.rows, stated ? stated : hint);
  const Cells cells = cellsOf(raw.rows);
  const CellCounts counts(Row{.cells = cells});
  if (const auto unknownSymbols = std::ranges::count(cells, kUnknownSymbol, &WrittenCell::value);
      unknownSymbols + counts.gapMarks > 1 && unknownSymbols > 0) {
    const WrittenCell& first = *std::ranges::find(cells, kUnknownSymbol, &WrittenCell::value);
    return fail(unknownSymbols > 1 && raw.rows[0].isUnspaced ? unknownSymbolError(raw.rows[0].asOneCell())
                                                             : unknownSymbolError(first));
  }
  if (raw.isFragment) return fail(notUnderstoodError(raw.rows[0]));
  if (counts.frogs >= counts.tiles) return validateFrogs(cells, stated);

  if (std::ranges::all_of(raw.rows, [](const Row& row) { return row.width() == 1; }))
    raw.rows = {Row{.cells = cells}};
  // A size line must agree with the board, and so must the size that the user stated.
  if (size && raw.size) {
    if (const Result<Size> bySizeLine = sizeOf(raw.rows, cells, raw.size, hint); !bySizeLine)
      return fail(bySizeLine.error());
  }
  const Result<Size> found = sizeOf(raw.rows, cells, stated, hint);
  const Result<Shape> shape = found ? gridShapeOf(*found) : fail(found.error());
  if (!shape) return fail(shape.error());
  Result<ValidBoard> board = validateTiles(cells);
  if (!board) return board;
  board->shape = *shape;
  if (hole) board->guessedGap = hole;
  return board;
}

/// Returns the cells of a spreadsheet grid, including the empty cells and words at the ends of its rows.
/// Returns no cells if the rows are not from a spreadsheet.
Cells spreadsheetCells(Rows rows) {
  int left = rows[0].cells[0].column, right = left;
  for (const Row& row : rows) {
    if (row.isUnspaced || (row.width() > 1 && row.cells[1].column == row.cells[0].column)) return {};
    left = std::min(left, row.cells[0].column);
    right = std::max(right, row.cells.back().column);
  }
  Cells cells;
  if (left == right || (rows.size() > 1 && rows[0].line() == rows[1].line())) return cells;
  for (const Row& row : rows) {
    if (row.before && row.before->column >= left && row.before->column < row.cells[0].column)
      cells.push_back(*row.before);
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    if (row.after && row.after->column <= right && row.after->column > row.cells.back().column)
      cells.push_back(*row.after);
  }
  return cells;
}

/// In a spreadsheet, one empty or broken cell beside the gap causes several kinds of error. This names it.
std::optional<Error> spreadsheetCellError(Rows rows) {
  const Cells cells = spreadsheetCells(rows);
  // The gap is the cell that looks most like one: a gap mark, or else an empty cell, or else a word.
  const auto gap = std::ranges::max_element(cells, {}, [](const WrittenCell& cell) {
    return cell.value == 0 ? 2 + int{!cell.text.empty()} : int{cell.value == kUnknownSymbol};
  });
  for (const WrittenCell& cell : cells) {
    if (&cell == &*gap || (!cell.text.empty() && cell.value != kUnknownSymbol)) continue;
    Error error =
        cell.text.empty()
            ? Error("many-gaps", "empty-cell").with("gapLine", gap->line).with("gapColumn", gap->column + 1)
            : Error("bad-symbol", "broken-cell").with("symbol", toUtf8(cell.text));
    return error.with("line", cell.line).with("cell", cell.column + 1);
  }
  return std::nullopt;
}

}  // namespace

Error unknownSymbolError(const WrittenCell& cell) {
  return errorAt("bad-symbol", "stray-symbol", cell).with("symbol", toUtf8(cell.text));
}

Error notUnderstoodError(const Row& row) {
  return Error("bad-shape", "not-understood")
      .with("line", row.line())
      .with("value", toUtf8(row.asOneCell().text));
}

Result<ValidBoard> validateBoard(const RawBoard& raw, std::optional<Size> size, std::optional<Size> hint) {
  Result<ValidBoard> board = validateRows(raw, size, hint);
  if (board || raw.isFragment || board.error().code == "too-large") return board;
  return fail(spreadsheetCellError(raw.rows).value_or(board.error()));
}

}  // namespace hopslide
